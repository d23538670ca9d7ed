# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2439
    level: 2
    title: Le tic du vitrier
    picture: 🔁
    strand: geometry
    family: turned-over
    ages: [12, 13]
    difficulty: 2
    topics: [symmetry, patterns]
    let:
      lot: 6527
      n: 47
      dessin: scatter(scatter(blank(3, 3), "##", 2, lot), "#", 2, lot)
      bonne: mirror(turn(dessin, 1))
      autre: mirror(turn(dessin, 3))
      tourné: turn(dessin, 3)
      retourné: mirror(dessin)
    vary: {lot: 1..9999, n: 23..99 step 4}
    text: >
      À chaque éternuement, le vitrier tourne ce vitrail d'un quart de tour dans le sens des aiguilles d'une montre, puis
      le retourne comme une page.

      Que voit-il après {n} éternuements ?
    figure: {kind: grid, cells: "{dessin}", height: 16}
    kind: choice
    choices:
      - {kind: grid, cells: "{autre}"}
      - {kind: grid, cells: "{tourné}"}
      - {kind: grid, cells: "{dessin}"}
      - {kind: grid, cells: "{retourné}"}
      - {kind: grid, cells: "{bonne}"}
    answer: E
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Suis un coin pendant deux éternuements, puis le coin voisin.
    explanation: >
      Après deux éternuements, tout est revenu à sa place. Comme {n} est impair, c'est comme s'il n'y en avait qu'un : un
      quart de tour, puis la gauche et la droite échangées. C'est le vitrail {answer}.
    proof:
      start: {vitrail: dessin, k: 0}
      moves: [{set: {vitrail: "mirror(turn(vitrail, 1))", k: k + 1}}]
      until: k = n
      find: vitrail
