# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1204
    level: 1
    title: Les tuiles qui glissent
    picture: 🧊
    strand: logic
    family: what-moves-keep
    ages: [8, 10]
    difficulty: 1
    topics: [logic, space]
    let:
      lot: 1
      a: 1
      b: 3
      c: 2
      vide: blank(4, 1)
      départ: beside(beside(scatter(vide, "#", a, lot + 0), scatter(vide, "#", b, lot + 1)), scatter(vide, "#", c, lot + 2))
      bonne: >-
        beside(beside(scatter(vide, "#", a, lot + 10), scatter(vide, "#", b, lot + 11)), scatter(vide, "#", c, lot
        + 12))
      piège_1: >-
        beside(beside(scatter(vide, "#", a, lot + 20), scatter(vide, "#", c, lot + 21)), scatter(vide, "#", b, lot
        + 22))
      piège_2: >-
        beside(beside(scatter(vide, "#", b, lot + 30), scatter(vide, "#", a, lot + 31)), scatter(vide, "#", c, lot
        + 32))
      piège_3: >-
        beside(beside(scatter(vide, "#", c, lot + 40), scatter(vide, "#", b, lot + 41)), scatter(vide, "#", a, lot
        + 42))
    vary: {lot: 1..9999, a: 1..3, b: 1..3, c: 1..3}
    keep:
      - distinct(a, b, c)
      - differences(départ, bonne) >= 6
    text: >
      Les tuiles coloriées glissent vers le haut ou vers le bas, jamais de côté.

      Quel dessin peut-on obtenir ?
    figure: {kind: grid, cells: "{départ}", height: 19}
    kind: choice
    choices:
      - {kind: grid, cells: "{piège_1}"}
      - {kind: grid, cells: "{piège_2}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{piège_3}"}
    answer: C
    reward: {intelligence: 1, strength: 1}
    hint: Qu'est-ce qui ne change jamais quand une tuile glisse ?
    explanation: >
      Une tuile ne quitte jamais sa colonne. De gauche à droite, les colonnes gardent donc {a}, {b} et {c}
      {c|tuile|tuiles} : c'est le dessin {answer}.
    proof:
      given:
        - area(part(choice, 1, 1, 4, 1)) = area(part(figure, 1, 1, 4, 1))
        - area(part(choice, 1, 2, 4, 1)) = area(part(figure, 1, 2, 4, 1))
        - area(part(choice, 1, 3, 4, 1)) = area(part(figure, 1, 3, 4, 1))
      find: choice

  - number: 1737
    level: 1
    title: Le tapis en bandes
    picture: 🧶
    strand: logic
    family: what-moves-keep
    ages: [10, 11]
    difficulty: 2
    topics: [logic, space]
    let:
      quart: 0
      envers: 0
      départ_0: 'turn("# # # . | # . . . | . # . # | # . . .", quart)'
      départ: if(envers, mirror(départ_0), départ_0)
      bonne_0: 'turn("# # . . | . . # . | # . # # | . . # .", quart)'
      bonne: if(envers, mirror(bonne_0), bonne_0)
      piège_1_0: 'turn("# # . . | # . . # | . . # . | # # . .", quart)'
      piège_1: if(envers, mirror(piège_1_0), piège_1_0)
      piège_2_0: 'turn("# # # . | . . # . | . # . # | # . . .", quart)'
      piège_2: if(envers, mirror(piège_2_0), piège_2_0)
      piège_3_0: 'turn(". # # # | . . . . | # # . . | . # . #", quart)'
      piège_3: if(envers, mirror(piège_3_0), piège_3_0)
    vary: {quart: 0..3, envers: 0..1}
    text: >
      On peut échanger deux lignes entières, ou deux colonnes entières, autant de fois qu'on veut.

      Quel tapis peut-on obtenir ?
    figure: {kind: grid, cells: "{départ}", height: 17}
    kind: choice
    choices:
      - {kind: grid, cells: "{piège_1}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{piège_2}"}
      - {kind: grid, cells: "{piège_3}"}
    answer: B
    reward: {strength: 1, agility: 1}
    hint: Compte les cases coloriées de chaque ligne, puis de chaque colonne. Que fait un échange ?
    explanation: >
      Comptons les cases coloriées : 3, 2, 1 et 1 dans les lignes, et de même dans les colonnes. Un échange ne change que
      l'ordre de ces nombres. Seul le tapis {answer} les a gardés.
    proof:
      unknowns: {l1: 1..4, c1: 1..4, l2: 1..4, c2: 1..4, l3: 1..4, c3: 1..4, l4: 1..4, c4: 1..4}
      given:
        - distinct(l1, l2, l3, l4)
        - distinct(c1, c2, c3, c4)
        - area(part(choice, l1, 1, 1, 4)) = area(part(figure, 1, 1, 1, 4))
        - area(part(choice, 1, c1, 4, 1)) = area(part(figure, 1, 1, 4, 1))
        - area(part(choice, l2, 1, 1, 4)) = area(part(figure, 2, 1, 1, 4))
        - area(part(choice, 1, c2, 4, 1)) = area(part(figure, 1, 2, 4, 1))
        - cell(choice, l1, c1) = cell(figure, 1, 1)
        - cell(choice, l1, c2) = cell(figure, 1, 2)
        - cell(choice, l1, c3) = cell(figure, 1, 3)
        - cell(choice, l1, c4) = cell(figure, 1, 4)
        - cell(choice, l2, c1) = cell(figure, 2, 1)
        - cell(choice, l2, c2) = cell(figure, 2, 2)
        - cell(choice, l2, c3) = cell(figure, 2, 3)
        - cell(choice, l2, c4) = cell(figure, 2, 4)
        - cell(choice, l3, c1) = cell(figure, 3, 1)
        - cell(choice, l3, c2) = cell(figure, 3, 2)
        - cell(choice, l3, c3) = cell(figure, 3, 3)
        - cell(choice, l3, c4) = cell(figure, 3, 4)
        - cell(choice, l4, c1) = cell(figure, 4, 1)
        - cell(choice, l4, c2) = cell(figure, 4, 2)
        - cell(choice, l4, c3) = cell(figure, 4, 3)
        - cell(choice, l4, c4) = cell(figure, 4, 4)
      firm: [l1, l2, l3, l4, c1, c2, c3, c4]
      find: choice
