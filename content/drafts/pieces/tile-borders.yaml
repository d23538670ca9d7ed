# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12015
    level: 1
    title: Le bassin des grenouilles
    picture: ⛲
    strand: geometry
    family: tile-borders
    ages: [8, 9]
    difficulty: 2
    topics: [length, shapes]
    let: {c: 7, n: 4 * c - 4, quart: c - 1}
    vary: {c: 6..13}
    text: >
      Ce bassin carré a 4 dalles par côté. Un autre bassin carré est entouré de {n} dalles en tout.

      Combien en a-t-il par côté ?
    figure:
      kind: grid
      height: 22
      cells: |
        # # # #
        # _ _ #
        # _ _ #
        # # # #
    answer: 7
    unit: dalles
    reward: {strength: 1}
    hint: Une dalle de coin appartient à deux côtés à la fois.
    explanation: >
      Le tour se découpe en 4 bandes de {quart} dalles, avec un seul coin chacune. Un côté a deux coins, donc une dalle
      de plus. Il a {answer} dalles.
    proof:
      unknowns: {côté: 3..40}
      given: [côté * côté - (côté - 2) * (côté - 2) = n]
      find: côté

  - number: 12016
    level: 1
    title: Un deuxième rang
    picture: 🦆
    strand: geometry
    family: tile-borders
    ages: [10, 11]
    difficulty: 2
    topics: [length, area]
    let: {n: 34}
    vary: {n: 26..60 step 2}
    text: >
      Un rang de {n} dalles entoure une mare rectangulaire, plus grande que celle-ci.

      Combien de dalles faut-il pour un deuxième rang, autour du premier ?
    figure:
      kind: grid
      height: 20
      cells: |
        # # # # # #
        # _ _ _ _ #
        # _ _ _ _ #
        # # # # # #
    answer: 42
    unit: dalles
    reward: {strength: 1}
    hint: Essaie sur le petit dessin. À quels endroits faut-il des dalles en plus ?
    explanation: >
      Le long des côtés, chaque dalle a une seule nouvelle voisine. Autour de chaque coin, il faut 3 dalles au lieu d'une,
      soit 2 de plus. Pour toute mare, cela fait {n} + 8 = {answer} dalles.
    proof:
      unknowns: {a: positive, b: positive}
      given: [(a + 2) * (b + 2) - a * b = n]
      find: (a + 4) * (b + 4) - (a + 2) * (b + 2)

  - number: 12017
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
    reward: {strength: 1}
    hint: De combien un côté extérieur dépasse-t-il le côté intérieur, à chaque bout ?
    explanation: >
      Chacun des 4 côtés dépasse d'une largeur de fossé à chacun de ses 2 bouts. L'écart vaut donc 8 largeurs, et {écart}
      ÷ 8 = {answer} m.
    proof:
      unknowns: {a: positive, b: positive, x: positive}
      given: [2 * (a + 2 * x) + 2 * (b + 2 * x) = 2 * a + 2 * b + écart]
      find: x
