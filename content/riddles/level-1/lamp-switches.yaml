# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1247
    level: 1
    title: Clic, clac
    picture: 💡
    strand: logic
    family: lamp-switches
    ages: [8, 9]
    difficulty: 1
    topics: [multiples, algorithms]
    let:
      lot: 2480
      départ: '"# . . | . # #"'
      impairs: scatter(blank(2, 3), "#", 3, lot)
      k: shuffle("2 3 4 5 6 10", lot)
      a: 2 * cell(k, 1, 1) + (cell(impairs, 1, 1) = "#")
      b: 2 * cell(k, 1, 2) + (cell(impairs, 1, 2) = "#")
      c: 2 * cell(k, 1, 3) + (cell(impairs, 1, 3) = "#")
      d: 2 * cell(k, 1, 4) + (cell(impairs, 2, 1) = "#")
      e: 2 * cell(k, 1, 5) + (cell(impairs, 2, 2) = "#")
      f: 2 * cell(k, 1, 6) + (cell(impairs, 2, 3) = "#")
      bonne: toggle(départ, impairs)
      inverse: 'toggle(bonne, "# # # | # # #")'
      tout: 'toggle(départ, "# # # | # # #")'
    vary: {lot: 1..9999}
    keep:
      - impairs != départ and impairs != tout
    text: >
      À chaque clic, une case passe de blanche à coloriée, ou le contraire. Son nombre dit combien de fois tu cliques.

      Qu'obtiens-tu ?
    figure: {kind: grid, cells: "#{a} {b} {c} | {d} #{e} #{f}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{inverse}"}
      - {kind: grid, cells: "{impairs}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{tout}"}
    answer: C
    reward: {strength: 1}
    hint: Que font deux clics de suite sur la même case ?
    explanation: >
      Deux clics s'annulent. Une case avec un nombre pair reste donc comme elle était, et une case avec un nombre impair
      change. On obtient le dessin {answer}.
    proof:
      given:
        - (cell(choice, 1, 1) = "#") = (1 + a) mod 2
        - (cell(choice, 1, 2) = "#") = (0 + b) mod 2
        - (cell(choice, 1, 3) = "#") = (0 + c) mod 2
        - (cell(choice, 2, 1) = "#") = (0 + d) mod 2
        - (cell(choice, 2, 2) = "#") = (1 + e) mod 2
        - (cell(choice, 2, 3) = "#") = (1 + f) mod 2
      find: choice

  - number: 1421
    level: 1
    title: Deux par deux
    picture: 🪙
    strand: logic
    family: lamp-switches
    ages: [8, 9]
    difficulty: 3
    topics: [algorithms, logic]
    let:
      lot: 8604
      rangée: scatter(blank(1, 11), "(#)", 4, lot)
      rangs: deal(rangée, "(#)", "1 2 3 4")
      p1: column_of(rangs, 1)
      p2: column_of(rangs, 2)
      p3: column_of(rangs, 3)
      p4: column_of(rangs, 4)
      g: p2 - p1
      d: p4 - p3
      jetons: replace(rangée, ".", "()")
    vary: {lot: 1..9999}
    keep:
      - g >= 2 and d >= 2
    text: >
      Ces jetons sont noirs d'un côté, blancs de l'autre. Un coup retourne deux jetons voisins.

      Combien de coups, au minimum, pour ne voir que du blanc ?
    figure: {kind: grid, cells: "{jetons}"}
    answer: 9
    unit: coups
    reward: {strength: 1, agility: 2}
    hint: "Retourne un noir et son voisin blanc : on dirait que le noir se déplace !"
    explanation: >
      Un coup déplace un noir d'une place, ou efface deux noirs voisins. Il faut {g} coups pour les deux noirs de
      gauche, et {d} pour les deux de droite : {answer} en tout.
    proof:
      # The order of the moves does not matter, so they are made from left to right. No token may be left black.
      start: {place: 1, retourné: 0}
      moves:
        - if: place <= 11 and (cell(figure, 1, place) = "(#)") = retourné
          set: {place: place + 1, retourné: 0}
          cost: 0
        - {if: 'place < 11 and (cell(figure, 1, place) = "(#)") != retourné', set: {place: place + 1, retourné: 1}}
      until: place = 12
      firm: [place]
      minimum: cost

  - number: 1629
    level: 1
    title: Deux cases à la fois
    picture: 🏮
    strand: logic
    family: lamp-switches
    ages: [10, 11]
    difficulty: 2
    topics: [multiples, logic]
    let:
      lot: 15
      n: 4
      bonne: scatter(blank(2, 4), "#", n, lot)
      piège_1: scatter(blank(2, 4), "#", 3, lot + 1)
      piège_2: shape(5, 2, 4, lot + 2)
      piège_3: scatter(blank(2, 4), "#", 5, lot + 3)
    vary: {lot: 1..9999, n: [4, 6]}
    keep:
      - 'not tiles(bonne, "# #")'
    text: >
      Un coup change deux cases qui ont un côté commun : une blanche devient coloriée, une coloriée devient blanche.

      En plusieurs coups, que peut devenir cette grille ?
    figure: {kind: grid, cells: . . . . | . . . ., height: 10}
    kind: choice
    choices:
      - {kind: grid, cells: "{piège_1}"}
      - {kind: grid, cells: "{piège_2}"}
      - {kind: grid, cells: "{piège_3}"}
      - {kind: grid, cells: "{bonne}"}
    answer: D
    reward: {intelligence: 1, strength: 1}
    hint: Comment un coup change-t-il le nombre de cases coloriées ?
    explanation: >
      Un coup ajoute deux cases coloriées, en enlève deux, ou en déplace une : leur nombre reste pair. Seul le dessin
      {answer} en a un nombre pair, {n}, et on l'obtient en déplaçant les cases une à une.
    proof:
      # The order of the moves does not matter, and two alike cancel: each pair in turn is changed or left.
      start: {mur: figure, paire: 1}
      moves:
        - {if: paire <= 10, set: {paire: paire + 1}}
        - {if: paire = 1, set: {mur: 'toggle(mur, "# # . . | . . . .")', paire: paire + 1}}
        - {if: paire = 2, set: {mur: 'toggle(mur, ". # # . | . . . .")', paire: paire + 1}}
        - {if: paire = 3, set: {mur: 'toggle(mur, ". . # # | . . . .")', paire: paire + 1}}
        - {if: paire = 4, set: {mur: 'toggle(mur, ". . . . | # # . .")', paire: paire + 1}}
        - {if: paire = 5, set: {mur: 'toggle(mur, ". . . . | . # # .")', paire: paire + 1}}
        - {if: paire = 6, set: {mur: 'toggle(mur, ". . . . | . . # #")', paire: paire + 1}}
        - {if: paire = 7, set: {mur: 'toggle(mur, "# . . . | # . . .")', paire: paire + 1}}
        - {if: paire = 8, set: {mur: 'toggle(mur, ". # . . | . # . .")', paire: paire + 1}}
        - {if: paire = 9, set: {mur: 'toggle(mur, ". . # . | . . # .")', paire: paire + 1}}
        - {if: paire = 10, set: {mur: 'toggle(mur, ". . . # | . . . #")', paire: paire + 1}}
      until: mur = bonne or mur = piège_1 or mur = piège_2 or mur = piège_3
      firm: [paire]
      find: mur
