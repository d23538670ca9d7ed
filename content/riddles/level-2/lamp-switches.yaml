# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2424
    level: 2
    title: Le tampon inverseur
    picture: 🎛️
    strand: logic
    family: lamp-switches
    ages: [12, 13]
    difficulty: 3
    topics: [logic, multiples, algorithms]
    let:
      lot: 9557
      x0: above(beside(scatter(blank(3, 3), "#", 4, lot + 0), blank(3, 1)), blank(1, 4))
      y0: toggle(x0, beside(blank(4, 1), part(x0, 1, 1, 4, 3)))
      t0: toggle(y0, above(blank(1, 4), part(y0, 1, 1, 3, 4)))
      x1: above(beside(scatter(blank(3, 3), "#", 4, lot + 1), blank(3, 1)), blank(1, 4))
      y1: toggle(x1, beside(blank(4, 1), part(x1, 1, 1, 4, 3)))
      t1: toggle(y1, above(blank(1, 4), part(y1, 1, 1, 3, 4)))
      piège_1: toggle(t1, scatter(blank(4, 4), "#", 2, lot + 2))
      piège_2: toggle(turn(t1, 1), shape(2, 4, 4, lot + 3))
      piège_3: toggle(turn(t0, 1), shape(2, 4, 4, lot + 4))
    vary: {lot: 1..9999}
    text: >
      Un coup inverse un carré de quatre cases : les blanches deviennent coloriées, et les coloriées, blanches. On joue
      autant de coups qu'on veut.

      Que peut devenir cette grille ?
    figure: {kind: grid, cells: . . . . | . . . . | . . . . | . . . ., height: 14}
    kind: choice
    choices:
      - {kind: grid, cells: "{piège_1}"}
      - {kind: grid, cells: "{t0}"}
      - {kind: grid, cells: "{piège_2}"}
      - {kind: grid, cells: "{piège_3}"}
    answer: B
    reward: {intelligence: 3, strength: 1}
    hint: Combien de cases d'une même ligne un coup change-t-il ?
    explanation: >
      Dans chaque ligne et chaque colonne, un coup change deux cases ou aucune. Toutes gardent donc un nombre pair de
      cases coloriées. Seule la grille {answer} est ainsi, et on l'obtient en réglant ses cases dans l'ordre de lecture.
    proof:
      # Whether each of the nine squares, named after its top left cell, is inverted an odd number of times.
      unknowns: {c11: 0..1, c12: 0..1, c13: 0..1, c21: 0..1, c22: 0..1, c23: 0..1, c31: 0..1, c32: 0..1, c33: 0..1}
      given:
        - (c11) mod 2 = (cell(choice, 1, 1) = "#")
        - (c11 + c12) mod 2 = (cell(choice, 1, 2) = "#")
        - (c12 + c13) mod 2 = (cell(choice, 1, 3) = "#")
        - (c13) mod 2 = (cell(choice, 1, 4) = "#")
        - (c11 + c21) mod 2 = (cell(choice, 2, 1) = "#")
        - (c11 + c12 + c21 + c22) mod 2 = (cell(choice, 2, 2) = "#")
        - (c12 + c13 + c22 + c23) mod 2 = (cell(choice, 2, 3) = "#")
        - (c13 + c23) mod 2 = (cell(choice, 2, 4) = "#")
        - (c21 + c31) mod 2 = (cell(choice, 3, 1) = "#")
        - (c21 + c22 + c31 + c32) mod 2 = (cell(choice, 3, 2) = "#")
        - (c22 + c23 + c32 + c33) mod 2 = (cell(choice, 3, 3) = "#")
        - (c23 + c33) mod 2 = (cell(choice, 3, 4) = "#")
        - (c31) mod 2 = (cell(choice, 4, 1) = "#")
        - (c31 + c32) mod 2 = (cell(choice, 4, 2) = "#")
        - (c32 + c33) mod 2 = (cell(choice, 4, 3) = "#")
        - (c33) mod 2 = (cell(choice, 4, 4) = "#")
      firm: [c11, c12, c13, c21, c22, c23, c31, c32, c33]
      find: choice
