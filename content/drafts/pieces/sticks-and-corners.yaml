# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12029
    level: 1
    title: La tente en bâtons
    picture: ⛺
    strand: geometry
    family: sticks-and-corners
    ages: [8, 9]
    difficulty: 2
    topics: [solids, patterns]
    let: {n: 7, bâtons: 2 * n}
    vary: {n: 5..13}
    text: >
      Cette pyramide a un bâton par arête et une boule par sommet. Une autre pyramide a {bâtons} bâtons.

      Combien a-t-elle de boules ?
    figure:
      kind: drawing
      height: 24
      points: {A: [0, 0], B: [6, 0], C: [9, 2.2], D: [3, 2.2], S: [4.3, 7]}
      segments: [A B C D A S B, C S D]
      dots: A B C D S
      description: >
        Une pyramide. Quatre bâtons font le tour de sa base, et quatre montent vers la pointe. Il y a une boule à chaque
        sommet.
    answer: 8
    unit: boules
    reward: {strength: 1}
    hint: Compare les bâtons posés par terre et les bâtons qui montent.
    explanation: >
      Il y a autant de bâtons qui montent que de bâtons par terre, donc {n} de chaque sorte. Cela fait {n} boules par
      terre, plus celle de la pointe, soit {answer}.
    proof:
      unknowns: {sol: 3..40, montants: 3..40, boules: 4..41}
      given: [montants = sol, boules = sol + 1, sol + montants = bâtons]
      find: boules

  - number: 12038
    level: 1
    title: Le cube épointé
    picture: 🔪
    strand: geometry
    family: sticks-and-corners
    ages: [8, 10]
    difficulty: 2
    topics: [solids]
    let: {k: 5, gain: 2 * k, s: 8 + gain}
    vary: {k: 2..7}
    text: >
      On coupe plusieurs coins d'un cube. Voici la première coupe. À la fin, le solide a {s} sommets.

      Combien de coins a-t-on coupés ?
    figure:
      kind: drawing
      height: 24
      points:
        A: [0, 0]
        B: [6, 0]
        D: [0, 6]
        E: [2.8, 8.2]
        F: [8.8, 8.2]
        G: [8.8, 2.2]
        P: [4.2, 6]
        Q: [6, 4.2]
        R: [7, 6.8]
      polygons: [A B Q P D, D P R F E, B G F R Q, {points: P Q R, shaded: true}]
      description: Un cube dont un petit coin est coupé. La coupe est un triangle.
    answer: 5
    unit: coins
    reward: {strength: 1}
    hint: Regarde le coin coupé. Combien de sommets a-t-on gagnés, et combien perdus ?
    explanation: >
      Chaque coupe enlève 1 sommet et en crée 3, donc elle en ajoute 2. Le cube avait 8 sommets, et il en a gagné {gain}.
      On a coupé {gain} ÷ 2 = {answer} coins.
    proof:
      unknowns: {coupés: 0..8}
      given: [(8 - coupés) + 3 * coupés = s]
      find: coupés
      firm: [coupés]

  - number: 12055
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
    vary: {arêtes: [15, 16, 20, 21, 22, 26, 27, 28, 32, 33, 39, 45]}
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
    reward: {strength: 1}
    hint: Range les arêtes de chaque solide en groupes égaux. Combien de groupes y a-t-il ?
    explanation: >
      Pour chaque côté de sa base, un prisme a 3 arêtes, et une pyramide 2. Or {arêtes} est un multiple de {m}, mais pas de
      {autre}. C'est donc {sorte}, dont la base a {n} côtés. Il y a {n} + {bases} = {answer} faces.
    proof:
      unknowns: {côtés: 3..99, f: 4..101}
      given: [(3 * côtés = arêtes and f = côtés + 2) or (2 * côtés = arêtes and f = côtés + 1)]
      find: f

  - number: 12065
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
    reward: {strength: 1}
    hint: Imagine les faces découpées, à plat sur la table. Que deviennent leurs côtés quand on les assemble ?
    explanation: >
      Séparées, les faces ont {trois} + {quatre} = {côtés} côtés. Chaque arête réunit deux de ces côtés. Il y a donc
      {côtés} ÷ 2 = {answer} arêtes.
    proof:
      # The edges between two triangles, between two squares, and between a triangle and a square.
      unknowns: {tt: real, cc: real, tc: real}
      given: [2 * tt + tc = 3 * t, 2 * cc + tc = 4 * c]
      find: tt + cc + tc
