# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2239
    level: 2
    title: Le cristal du mage
    picture: 💎
    strand: geometry
    family: sticks-and-corners
    ages: [12, 13]
    difficulty: 2
    topics: [solids, multiples]
    let:
      arêtes: 27
      m: "if(arêtes mod 3 = 0, 3, 2)"
      autre: 5 - m
      n: arêtes / m
      bases: m - 1
      sorte: 'if(m = 3, "un prisme", "une pyramide")'
    vary: {arêtes: [16, 20, 21, 22, 26, 27, 28, 32, 33, 39, 45]}
    text: >
      Voici un prisme et une pyramide. Le cristal du mage est un autre prisme ou une autre pyramide. Il a {arêtes} arêtes.

      Combien a-t-il de faces ?
    figure:
      kind: drawing
      height: 24
      points:
        A: [1, 0]
        B: [5, 0]
        C: [7, 1.4]
        D: [3.5, 2.5]
        E: [-0.5, 1.4]
        F: [1, 5]
        G: [5, 5]
        H: [7, 6.4]
        I: [3.5, 7.5]
        J: [-0.5, 6.4]
        K: [10, 0]
        L: [15.5, 0]
        M: [18, 2.2]
        N: [12.5, 2.2]
        S: [14, 7.5]
      polygons: [F G H I J]
      segments:
        - J E A B C H
        - A F
        - B G
        - {points: E D C, dashed: true}
        - {points: D I, dashed: true}
        - S K L M S L
        - {points: K N M, dashed: true}
        - {points: N S, dashed: true}
      description: Un prisme dont les deux bases ont cinq côtés, et une pyramide dont la base en a quatre.
    answer: 11
    unit: faces
    reward: {strength: 1, agility: 1}
    hint: Range les arêtes de chaque solide en groupes égaux. Combien de groupes y a-t-il ?
    explanation: >
      Pour chaque côté de sa base, un prisme a 3 arêtes, et une pyramide 2. Or {arêtes} est un multiple de {m}, mais pas de
      {autre}. C'est donc {sorte}, dont la base a {n} côtés. Il y a {n} + {bases} = {answer} faces.
    proof:
      unknowns: {côtés: 3..99, f: 4..101}
      given: [(3 * côtés = arêtes and f = côtés + 2) or (2 * côtés = arêtes and f = côtés + 1)]
      find: f

  - number: 2437
    level: 2
    title: La lanterne à facettes
    picture: 🏮
    strand: geometry
    family: sticks-and-corners
    ages: [12, 13]
    difficulty: 3
    topics: [solids, counting]
    let:
      i: 1
      t: 'cell("8 8 32 10 8 20 8 8", 1, i)'
      c: 'cell("6 18 6 5 10 6 12 4", 1, i)'
      trois: 3 * t
      quatre: 4 * c
      côtés: trois + quatre
    vary: {i: 1..8}
    text: >
      Une lanterne fermée est un solide dont les faces sont {t} triangles équilatéraux et {c} carrés.

      Combien la lanterne a-t-elle d'arêtes ?
    answer: 24
    unit: arêtes
    reward: {agility: 3}
    hint: Imagine les faces découpées, à plat sur la table. Que deviennent leurs côtés quand on les assemble ?
    explanation: >
      Séparées, les faces ont {trois} + {quatre} = {côtés} côtés. Chaque arête réunit deux de ces côtés. Il y a donc
      {côtés} ÷ 2 = {answer} arêtes.
    proof:
      # The edges between two triangles, between two squares, and between a triangle and a square.
      unknowns: {tt: real, cc: real, tc: real}
      given: [2 * tt + tc = 3 * t, 2 * cc + tc = 4 * c]
      find: tt + cc + tc
