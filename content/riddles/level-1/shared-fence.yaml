# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1328
    level: 1
    title: Les quatre enclos
    picture: 🐑
    strand: geometry
    family: shared-fence
    ages: [8, 9]
    difficulty: 2
    topics: [length, shapes]
    let: {tour: 30, p: 4, q: 3}
    vary: {tour: 30..90 step 5, p: [4, 9], q: [3, 5]}
    text: >
      Le tour de ce grand rectangle mesure {tour} m. Chaque mouton fait le tour de son enclos.

      Combien de mètres font-ils en tout ?
    figure:
      kind: drawing
      height: 26
      points: {A: [0, 0], B: [p, 0], C: [13, 0], D: [13, q], E: [13, 8], F: [p, 8], G: [0, 8], H: [0, q], O: [p, q]}
      polygons:
        - {points: A B O H, label: 🐑}
        - {points: B C D O, label: 🐑}
        - {points: O D E F, label: 🐑}
        - {points: H O F G, label: 🐑}
      description: Deux barrières droites partagent un rectangle en quatre rectangles inégaux, avec un mouton dans chacun.
    answer: 60
    unit: m
    reward: {agility: 2}
    hint: Dans un enclos, compare les deux côtés qui sont au bord du grand rectangle et les deux autres.
    explanation: >
      Chaque mouton marche autant à l'intérieur du grand rectangle que sur son bord. Sur le bord, ils font ensemble un
      tour complet, soit {tour} m. En tout, ils font {tour} + {tour} = {answer} m.
    proof:
      unknowns: {gauche: positive, droite: positive, haut: positive, bas: positive}
      given: [2 * (gauche + droite) + 2 * (haut + bas) = tour]
      find: 2 * (gauche + haut) + 2 * (droite + haut) + 2 * (gauche + bas) + 2 * (droite + bas)

  - number: 1509
    level: 1
    title: La maison de ficelle
    picture: 🏠
    strand: geometry
    family: shared-fence
    ages: [8, 10]
    difficulty: 2
    topics: [length, shapes]
    let: {c: 5, tour: 4 * c, murs: 3 * c}
    vary: {c: 3..10}
    text: >
      Le carré et le triangle ont le même tour : {tour} cm chacun.

      Combien mesure le tour extérieur de la maison ?
    figure:
      kind: drawing
      height: 32
      points: {A: [0, 0], B: [10, 0], C: [10, 10], D: [0, 10], E: [2.5, 23.9]}
      polygons: [A B C D, {points: D C E, shaded: true}]
      description: Une maison faite d'un carré et d'un toit pointu en triangle, un peu penché, qui ont un côté commun.
    answer: 30
    unit: cm
    reward: {strength: 2}
    hint: Inutile de connaître chaque pente du toit. Quel trait ne fait pas partie du tour de la maison ?
    explanation: >
      Le côté commun mesure {tour} ÷ 4 = {c} cm. Il faut l'enlever des deux tours. Il reste {murs} cm pour le carré, et
      autant pour le toit : {murs} + {murs} = {answer} cm.
    proof:
      unknowns: {côté: positive, gauche: positive, droite: positive}
      given: [4 * côté = tour, côté + gauche + droite = tour]
      find: 3 * côté + gauche + droite

  - number: 1632
    level: 1
    title: La haie tordue
    picture: 🌿
    strand: geometry
    family: shared-fence
    ages: [10, 11]
    difficulty: 2
    topics: [length]
    let: {a: 7, b: 11, gauche: 46, écart: 2 * (b - a), plus: b - a}
    vary: {a: 6..9, b: a + 2..a + 6, gauche: 38..52}
    keep: [2 * a + 26 <= gauche <= 2 * a + 34]
    text: >
      Une haie partage ce jardin rectangulaire. La partie coloriée a un périmètre de {gauche} m.

      Quel est le périmètre de la partie blanche ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [a, 0]
        C: [a + b, 0]
        D: [a + b, 7]
        E: [a, 7]
        F: [0, 7]
        G: [a + 3, 1.4]
        H: [a - 3, 2.8]
        I: [a + 2, 4.2]
        J: [a - 2, 5.6]
      polygons: [{points: A B G H I J E F, shaded: true}, B C D E J I H G]
      dots: B E
      labels:
        - {label: "{a} m", at: [a / 2, 8.1]}
        - {label: "{b} m", at: [a + b / 2, 8.1]}
        - {label: "{a} m", at: [a / 2, -1.1]}
      description: >
        Une haie en zigzag va du haut au bas d'un rectangle. En haut, elle laisse {a} m à la partie coloriée et {b} m à la
        blanche. En bas, {a} m à la partie coloriée.
    answer: 54
    unit: m
    reward: {strength: 1, agility: 1}
    hint: Inutile de mesurer la haie. Qu'est-ce qui change d'une partie à l'autre ?
    explanation: >
      Les deux parties ont la même haie et un côté de même hauteur. La blanche a {plus} m de plus en haut, et autant en
      bas. Son périmètre est {gauche} + {écart} = {answer} m.
    proof:
      unknowns: {haie: positive, hauteur: positive, bas: positive}
      given: [a + hauteur + a + haie = gauche, a + bas = a + b]
      find: b + hauteur + bas + haie
