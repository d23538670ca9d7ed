# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2204
    level: 2
    title: Les douves du château
    picture: 🐊
    strand: geometry
    family: tile-borders
    ages: [12, 13]
    difficulty: 2
    topics: [length, algebra]
    let: {d: 3, écart: 8 * d}
    vary: {d: 3..12}
    text: >
      Ce fossé, bordé par deux rectangles, a partout la même largeur. Son bord extérieur mesure {écart} m de plus que son
      bord intérieur.

      Quelle est la largeur du fossé ?
    figure:
      kind: drawing
      height: 24
      points: {A: [0, 0], B: [14, 0], C: [14, 9], D: [0, 9], E: [2, 2], F: [12, 2], G: [12, 7], H: [2, 7]}
      polygons: [{points: A B C D, shaded: true}, {points: E F G H, hole: true, label: 🏰}]
      description: Un fossé entre deux rectangles, l'un dans l'autre.
    answer: 3
    unit: m
    reward: {strength: 1, agility: 1}
    hint: De combien un côté extérieur dépasse-t-il le côté intérieur, à chaque bout ?
    explanation: >
      Chacun des 4 côtés dépasse d'une largeur de fossé à chacun de ses 2 bouts. L'écart vaut donc 8 largeurs, et {écart}
      ÷ 8 = {answer} m.
    proof:
      unknowns: {a: positive, b: positive, x: positive}
      given: [2 * (a + 2 * x) + 2 * (b + 2 * x) = 2 * a + 2 * b + écart]
      find: x
