# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2301
    level: 2
    title: La carte du pirate
    picture: 🗺️
    strand: geometry
    family: folded-map
    ages: [12, 14]
    difficulty: 3
    topics: [symmetry, multiples]
    let:
      lot: 6527
      n: 11
      carte: scatter(scatter(blank(4, 7), "#", 1, lot), "(#)", n, lot)
    vary: {lot: 1..9999, n: 9..14}
    keep: [answer > 2, 2 * answer != n]
    text: >
      Cette carte est blanche au dos. On la plie sur toutes ses lignes, en un paquet d'une seule case. La face coloriée
      regarde le ciel.

      Combien de ronds regardent aussi le ciel ?
    figure: {kind: grid, cells: "{carte}", height: 26}
    answer: 4
    unit: ronds
    reward: {strength: 1, agility: 2}
    hint: >
      Deux cases séparées par un pli peuvent-elles regarder du même côté ?
    explanation: >
      Peu importe l'ordre des plis : chaque pli franchi retourne la case. Les cases qui regardent le ciel forment donc un
      damier, avec la case coloriée. Il y a {answer} ronds sur ces cases.
    proof:
      unknowns: {r: 1..4, c: 1..7}
      given:
        - cell(figure, r, c) = "(#)"
        - (abs(r - row_of(figure, "#")) + abs(c - column_of(figure, "#"))) mod 2 = 0
      firm: [r, c]
      count: [r, c]
