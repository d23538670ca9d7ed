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
    hint: Dans un enclos, compare les deux côtés qui sont au bord du pré et les deux autres.
    explanation: >
      Chaque mouton marche autant à l'intérieur du pré que sur son bord. Sur le bord, ils font ensemble un tour complet,
      soit {tour} m. En tout, ils font {tour} + {tour} = {answer} m.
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
    let: {c: 5, pente: 4, carré: 4 * c, toit: c + 2 * pente, pentes: 2 * pente, murs: 3 * c}
    vary: {c: 4..10, pente: 3..9}
    keep: [0.65 * c <= pente < c]
    text: >
      Le tour du carré mesure {carré} cm. Le tour du triangle mesure {toit} cm.

      Combien mesure le tour extérieur de la maison ?
    figure:
      kind: drawing
      height: 26
      points: {A: [0, 0], B: [10, 0], C: [10, 10], D: [0, 10], E: [4, 15.5]}
      polygons: [A B C D, {points: D C E, shaded: true}]
      description: Une maison faite d'un carré et d'un toit en triangle, qui ont un côté commun.
    answer: 23
    unit: cm
    reward: {strength: 2}
    hint: Un trait est compté dans les deux tours, mais pas dans celui de la maison.
    explanation: >
      Le côté commun mesure {carré} ÷ 4 = {c} cm. Il faut l'enlever des deux tours. Il reste {murs} cm pour le carré et
      {pentes} cm pour le toit, soit {answer} cm.
    proof:
      unknowns: {côté: positive, gauche: positive, droite: positive}
      given: [4 * côté = carré, côté + gauche + droite = toit]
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
    let: {a: 7, b: 11, gauche: 52, écart: 2 * (b - a), plus: b - a}
    vary: {a: 6..9, b: a + 2..a + 6, gauche: 38..60}
    keep: [4.8 * a + 12 <= gauche <= 4.8 * a + 20]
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
        D: [a + b, 11]
        E: [a, 11]
        F: [0, 11]
        G: [a + 3, 2]
        H: [a - 3, 4.5]
        I: [a + 2, 7]
        J: [a - 2, 9]
      polygons: [{points: A B G H I J E F, shaded: true}, B C D E J I H G]
      dots: B E
      segments: [{points: F E, label: "{a} m"}, {points: E D, label: "{b} m"}, {points: A B, label: "{a} m"}]
      description: >
        Une haie en zigzag va du haut au bas d'un rectangle. En haut, elle laisse {a} m à la partie coloriée et {b} m à la
        blanche. En bas, {a} m à la partie coloriée.
    answer: 60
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
