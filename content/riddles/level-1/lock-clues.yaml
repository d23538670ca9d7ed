# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1207
    level: 1
    title: Presque ouvert
    picture: 🔒
    strand: logic
    family: lock-clues
    ages: [8, 9]
    difficulty: 1
    topics: [logic, algorithms]
    let:
      lot: 2023
      chiffres: shuffle("1 2 3 4 5 6 7 8 9", lot)
      a: cell(chiffres, 1, 1)
      b: cell(chiffres, 1, 2)
      c: cell(chiffres, 1, 3)
      x: cell(chiffres, 1, 4)
      y: cell(chiffres, 1, 5)
      z: cell(chiffres, 1, 6)
    vary: {lot: 1..9999}
    text: >
      Voici trois essais pour ouvrir le coffre. Dans chacun, un seul chiffre est faux : les deux autres sont bien
      placés.

      Quel est le code ?
    figure:
      kind: grid
      cells: "{a} {y} {c} | {x} {b} {c} | {a} {b} {z}"
      left: 🔒 🔒 🔒
      walls: [{from: [0, 1], to: [3, 1]}, {from: [0, 2], to: [3, 2]}]
      height: 24
    answer: 687
    reward: {intelligence: 1}
    hint: Compare les trois essais, colonne par colonne.
    explanation: >
      Un chiffre qui revient dans une colonne est le bon : sinon, ces deux essais seraient identiques. On lit {answer},
      et chaque essai a bien une seule erreur.
    proof:
      unknowns: {m: 0..9, d: 0..9, u: 0..9}
      given:
        - (cell(figure, 1, 1) != m) + (cell(figure, 1, 2) != d) + (cell(figure, 1, 3) != u) = 1
        - (cell(figure, 2, 1) != m) + (cell(figure, 2, 2) != d) + (cell(figure, 2, 3) != u) = 1
        - (cell(figure, 3, 1) != m) + (cell(figure, 3, 2) != d) + (cell(figure, 3, 3) != u) = 1
      firm: [m, d, u]
      find: 100 * m + 10 * d + u
