# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2221
    level: 2
    title: Le cube en tranches
    picture: 🪚
    strand: geometry
    family: glued-faces
    ages: [12, 13]
    difficulty: 2
    topics: [solids, area]
    let: {f: 7, n: 4, aire: 6 * f, coupes: n - 1, neuves: 2 * coupes, total: 6 + neuves}
    vary: {f: 5..15, n: 3..5}
    text: >
      Il faudrait {aire} g de vernis pour couvrir un cube de bois. Mais avant de le vernir, un nain le scie en {n}
      tranches, parallèles à une face.

      Combien faut-il de vernis pour couvrir entièrement toutes les tranches ?
    answer: 84
    unit: g
    reward: {intelligence: 2}
    hint: Inutile de connaître l'épaisseur des tranches. Que fait apparaître un coup de scie ?
    explanation: >
      Une face du cube demande {f} g. Les {coupes} coups de scie font apparaître {neuves} faces de cette taille, en plus
      des 6 du cube. Il faut {total} × {f} = {answer} g.
    proof:
      # Each slice has two whole faces, and its share of the four others.
      unknowns: {face: positive}
      given: [6 * face = aire]
      find: n * (2 * face + 4 * face / n)
