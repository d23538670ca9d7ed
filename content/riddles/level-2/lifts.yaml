# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2318
    level: 2
    title: L'ascenseur fou
    picture: 🎚️
    strand: patterns
    family: lifts
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, patterns]
    let: {a: 4, b: -17, écart: a - b}
    vary: {a: 2..9, b: -29..-11}
    text: >
      L'ascenseur fou part du niveau {a}. Il monte de 1 niveau, descend de 2, monte de 3, descend de 4, et ainsi de suite.

      Au bout de combien de trajets s'arrête-t-il au niveau {b} ?
    answer: 42
    unit: trajets
    reward: {strength: 1, agility: 1}
    hint: >
      Regroupe les trajets deux par deux.
    explanation: >
      Une montée et la descente qui suit font perdre 1 niveau. De {a} à {b}, il faut en perdre {écart} : cela prend 2 ×
      {écart} = {answer} trajets. Après une montée, il est toujours au-dessus de son départ.
    proof:
      start: {niveau: a + 1 - 2 + 3 - 4, trajets: 4}
      moves:
        - set: {niveau: "niveau + if(trajets mod 2 = 0, 1, -1) * (trajets + 1)", trajets: trajets + 1}
      until: niveau = b
      find: trajets

  - number: 2403
    level: 2
    title: L'ascenseur de la mine
    picture: 🛗
    strand: measure
    family: lifts
    ages: [12, 13]
    difficulty: 1
    topics: [negatives, addition]
    let:
      haut: 4
      a: 7
      b: 11
      c: 5
      d: 12
      e: 3
      course: b - c + d
      bas: haut - course
    vary: {haut: 2..6, a: 5..12, b: 8..14, c: 3..6, d: 8..14, e: 2..9}
    keep:
      - distinct(a, b, c, d, e) and haut < a < b
    text: >
      L'ascenseur de la mine ne peut aller que du niveau {bas} au niveau {haut}. Il vient de faire ces cinq trajets, dans
      l'ordre.

      De quel niveau est-il parti ?
    figure: {kind: row, shape: card, height: 16, items: ["+{a}", "−{b}", "+{c}", "−{d}", "+{e}"]}
    answer: -3
    reward: {agility: 1}
    hint: >
      Quand est-il le plus haut ? Et le plus bas ? Combien de niveaux séparent ces deux arrêts ?
    explanation: >
      Du 1er au 4e arrêt, il descend de {b} - {c} + {d} = {course} niveaux : c'est toute la hauteur de la mine ! Son 1er
      arrêt est donc tout en haut, et il est parti du niveau {haut} - {a} = {answer}.
    proof:
      unknowns: {n: -99..99}
      given:
        - bas <= n <= haut
        - bas <= n + a <= haut
        - bas <= n + a - b <= haut
        - bas <= n + a - b + c <= haut
        - bas <= n + a - b + c - d <= haut
        - bas <= n + a - b + c - d + e <= haut
      find: n
