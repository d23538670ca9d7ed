# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1247
    level: 1
    title: L'aller-retour du chat
    picture: 🐈
    strand: logic
    family: lamp-switches
    ages: [8, 9]
    difficulty: 1
    topics: [multiples, algorithms]
    let:
      lot: 2480
      n: 2
      départ: scatter(blank(1, 4), "#", n, lot)
      bonne: 'toggle(départ, "# . . .")'
      inverse: 'toggle(départ, ". # # #")'
      tout: 'toggle(départ, "# # # #")'
    vary: {lot: 1..9999, n: 1..3}
    text: >
      Le chat saute de case en case jusqu'au bout, revient case par case, et sort. Chaque case où il atterrit change de
      couleur.

      Que voit-on à la fin ?
    figure: {kind: grid, cells: "{départ}", right: 🐈, height: 10}
    kind: choice
    choices:
      - {kind: grid, cells: "{inverse}"}
      - {kind: grid, cells: "{départ}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{tout}"}
    answer: C
    reward: {strength: 1}
    hint: >
      Suis le chat avec ton doigt. Combien de fois atterrit-il sur chaque case ?
    explanation: >
      Le chat atterrit deux fois sur chacune des trois premières cases : elles retrouvent leur couleur. Mais il
      n'atterrit qu'une fois sur celle du bout ! Elle seule change : c'est le dessin {answer}.
    proof:
      # The cat starts and ends on place 0, to the right of the row.
      start: {place: 0, sauts: 0, cases: figure}
      moves:
        - if: sauts < 4
          set: {place: place + 1, sauts: sauts + 1, cases: 'toggle(cases, put(blank(1, 4), 1, 4 - place, "#"))'}
        - if: sauts >= 4 and place > 1
          set: {place: place - 1, sauts: sauts + 1, cases: 'toggle(cases, put(blank(1, 4), 1, 6 - place, "#"))'}
        - {if: sauts >= 4 and place = 1, set: {place: 0}}
      until: sauts > 0 and place = 0
      firm: [place, sauts]
      find: cases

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
      À chaque coup, choisis deux cases qui ont un côté commun. Chacune change : blanche, elle se colorie ; coloriée,
      elle blanchit.

      Après plusieurs coups, que peut devenir cette grille ?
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
