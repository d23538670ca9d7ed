# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14019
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
      - {kind: grid, cells: "{piège_3}"}
      - {kind: grid, cells: "{bonne}"}
    answer: D
    reward: {strength: 1}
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

  - number: 14043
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
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{piège_1}"}
      - {kind: grid, cells: "{piège_2}"}
      - {kind: grid, cells: "{piège_3}"}
    answer: A
    reward: {strength: 1}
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

  - number: 14048
    level: 2
    title: Le mur de lumières
    picture: 💡
    strand: logic
    family: what-moves-keep
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let:
      lot: 2
      p: 'shuffle("# # . .", lot)'
      q: replace(replace(replace(p, "#", "x"), ".", "#"), "x", ".")
      r: 'shuffle("# # . .", lot + 50)'
      s: shuffle("# . . .", lot + 90)
      t: replace(replace(replace(s, "#", "x"), ".", "#"), "x", ".")
      haut: 1
      bonne: if(haut, above(above(t, s), above(t, t)), above(above(s, t), above(s, t)))
      piège_1: above(above(p, q), above(r, p))
      piège_2: above(above(s, t), above(mirror(s), t))
      piège_3: turn(above(above(r, q), above(p, q)), 1)
    vary: {lot: 1..9999, haut: 0..1}
    keep:
      - r != p and r != q
    text: >
      Au départ, le mur est tout blanc. Chaque coup inverse une ligne ou une colonne : le blanc devient colorié, et le
      colorié devient blanc.

      Quel mur peut-on obtenir ?
    kind: choice
    choices:
      - {kind: grid, cells: "{piège_1}", height: 16}
      - {kind: grid, cells: "{bonne}", height: 16}
      - {kind: grid, cells: "{piège_2}", height: 16}
      - {kind: grid, cells: "{piège_3}", height: 16}
    answer: B
    reward: {strength: 1}
    hint: Joue quelques coups, puis compare deux lignes entre elles.
    explanation: >
      Au départ, les lignes sont pareilles. Après chaque coup, deux lignes restent soit pareilles, soit exactement
      contraires. Seul le mur {answer} est ainsi.
    proof:
      unknowns: {l1: [0, 1], c1: [0, 1], l2: [0, 1], c2: [0, 1], l3: [0, 1], c3: [0, 1], l4: [0, 1], c4: [0, 1]}
      given:
        - (cell(choice, 1, 1) = "#") = (l1 + c1) mod 2
        - (cell(choice, 1, 2) = "#") = (l1 + c2) mod 2
        - (cell(choice, 1, 3) = "#") = (l1 + c3) mod 2
        - (cell(choice, 1, 4) = "#") = (l1 + c4) mod 2
        - (cell(choice, 2, 1) = "#") = (l2 + c1) mod 2
        - (cell(choice, 2, 2) = "#") = (l2 + c2) mod 2
        - (cell(choice, 2, 3) = "#") = (l2 + c3) mod 2
        - (cell(choice, 2, 4) = "#") = (l2 + c4) mod 2
        - (cell(choice, 3, 1) = "#") = (l3 + c1) mod 2
        - (cell(choice, 3, 2) = "#") = (l3 + c2) mod 2
        - (cell(choice, 3, 3) = "#") = (l3 + c3) mod 2
        - (cell(choice, 3, 4) = "#") = (l3 + c4) mod 2
        - (cell(choice, 4, 1) = "#") = (l4 + c1) mod 2
        - (cell(choice, 4, 2) = "#") = (l4 + c2) mod 2
        - (cell(choice, 4, 3) = "#") = (l4 + c3) mod 2
        - (cell(choice, 4, 4) = "#") = (l4 + c4) mod 2
      find: choice

  - number: 14068
    level: 3
    title: L'île aux caméléons
    picture: 🦎
    strand: logic
    family: what-moves-keep
    ages: [14, 16]
    difficulty: 3
    topics: [logic, multiples]
    let: {a: 4, b: a + 5, d: a + 1, e: a + 2, f: a + 7, g: a + 9, h: a + 8}
    vary: {a: 2..8}
    text: >
      Ces caméléons sont gris, bruns ou verts. Quand deux de couleurs différentes se rencontrent, ils prennent tous deux
      la troisième couleur.

      Dans quel groupe peuvent-ils tous finir de la même couleur ?
    kind: choice
    choices:
      - {text: "{a} gris, {d} bruns, {e} verts", value: 10000 * a + 100 * d + e}
      - {text: "{d} gris, {b} bruns, {h} verts", value: 10000 * d + 100 * b + h}
      - {text: "{d} gris, {b} bruns, {g} verts", value: 10000 * d + 100 * b + g}
      - {text: "{a} gris, {f} bruns, {h} verts", value: 10000 * a + 100 * f + h}
    answer: B
    reward: {strength: 1}
    hint: Comment l'écart entre deux couleurs change-t-il à chaque rencontre ?
    explanation: >
      L'écart entre deux couleurs ne change que de 0 ou de 3. Pour que deux couleurs disparaissent, leur écart doit être
      un multiple de 3. Seul le groupe {answer} convient, avec {b} et {h} : on les rend égaux, puis ils se rencontrent
      deux à deux.
    proof:
      unknowns:
        gris: 2..17
        bruns: 2..17
        verts: 2..17
        couleur: 1..3
        gris_brun: 0..15
        gris_vert: 0..15
        brun_vert: 0..15
      given:
        - 10000 * gris + 100 * bruns + verts = choice
        - gris_brun = 0 or gris_vert = 0 or brun_vert = 0
        - (couleur = 1) * (gris + bruns + verts) = gris - gris_brun - gris_vert + 2 * brun_vert
        - (couleur = 2) * (gris + bruns + verts) = bruns - gris_brun - brun_vert + 2 * gris_vert
      firm: [gris, bruns, verts, gris_brun, gris_vert, brun_vert, couleur]
      find: choice
