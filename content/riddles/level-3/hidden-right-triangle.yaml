# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 321
    level: 3
    title: Le champ biscornu
    picture: 🐑
    strand: geometry
    family: hidden-right-triangle
    ages: [14, 16]
    difficulty: 2
    topics: [shapes, length]
    let: {a: 9, b: 2, c: 7, carré: a^2 + b^2, reste: carré - c^2}
    vary: {a: 7..15, b: 1..6, c: 6..a - 1}
    keep: [b^2 < reste < c^2, sqrt(reste) = floor(sqrt(reste))]
    text: >
      Ce champ a deux angles droits. Le dessin n'est pas à l'échelle.

      Combien mesure le quatrième côté ?
    figure:
      kind: drawing
      points: {A: [-5, 0], B: [4, -3], C: [5, 0], D: [1.4, 4.8]}
      polygons:
        - {points: A B C D, shaded: true}
      segments:
        - {points: A B, label: "{a} km"}
        - {points: B C, label: "{b} km"}
        - {points: A D, label: "{c} km"}
        - {points: C D, label: "?"}
      angles:
        - {points: A B C, right: true}
        - {points: A D C, right: true}
    answer: 6
    unit: km
    reward: {strength: 2}
    hint: Une diagonale coupe le champ en deux triangles rectangles. Le carré de sa longueur te suffit.
    explanation: >
      Les deux triangles rectangles ont la même hypoténuse, dont le carré vaut {a}² + {b}² = {carré}.
      Le carré du côté cherché vaut donc {carré} - {c}² = {reste}, et ce côté mesure {answer} km.
    proof:
      unknowns: {diagonale: positive, côté: positive}
      given:
        - diagonale^2 = a^2 + b^2
        - diagonale^2 = c^2 + côté^2
      find: côté

  - number: 333
    level: 3
    title: Le mât foudroyé
    picture: ⚡
    strand: geometry
    family: hidden-right-triangle
    ages: [14, 16]
    difficulty: 3
    topics: [shapes, length]
    let:
      écart: 2
      loin: 6
      mât: loin^2 / écart
      debout: (mât - écart) / 2
      tombé: mât - debout
      carré: loin^2
    vary: {écart: [1, 2, 3, 4, 6, 8], loin: 3..20}
    keep: [debout = floor(debout), debout >= 4, mât <= 32, debout != loin]
    text: >
      Un mât vertical de {mât} m est planté sur un sol plat. La foudre le casse.
      Le haut bascule sans se détacher, et sa pointe touche le sol à {loin} m du pied.
      Le bas, resté vertical, mesure un nombre entier de mètres.

      À quelle hauteur le mât s'est-il cassé ?
    answer: 8
    unit: m
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Dessine le triangle rectangle, puis essaie des hauteurs. Le morceau tombé est le plus long des deux.
    explanation: >
      Les deux morceaux font {mât} m en tout, et forment un triangle rectangle avec le sol.
      D'après Pythagore, leurs carrés diffèrent de {loin}² = {carré}.
      En essayant, seuls {answer} m et {tombé} m conviennent : {tombé}² − {answer}² = {carré}.
    proof:
      unknowns: {bas: positive, haut: positive}
      given:
        - bas + haut = mât
        - bas^2 + loin^2 = haut^2
      find: bas

  - number: 348
    level: 3
    title: Le saut de Gloups
    picture: 🐸
    strand: geometry
    family: hidden-right-triangle
    ages: [14, 16]
    difficulty: 1
    topics: [shapes, length]
    let: {a: 11, b: 6}
    vary: {a: 8..16, b: 4..9}
    keep: [1.4 * b <= a <= 2.4 * b]
    text: >
      B et D sont au bord de cette mare ronde, de centre O. Dans le rectangle OABC, OA = {a} m. Et AD = {b} m.

      Combien mesure le saut AC ?
    figure:
      kind: drawing
      points: {O: [0, 0], A: [6, 0], B: [6, 8], C: [0, 8], D: [10, 0]}
      names: O A B C D
      dots: O
      circles:
        - {center: O, radius: 10}
      polygons: [O A B C]
      segments:
        - A D
        - {points: A C, dashed: true}
    answer: 17
    unit: m
    reward: {strength: 1}
    hint: Un rectangle a deux diagonales.
    explanation: >
      Les diagonales d'un rectangle ont la même longueur, donc AC = OB.
      Or OB est un rayon de la mare, et le rayon mesure {a} + {b} = {answer} m.
    proof:
      unknowns: {oc: positive, ac: positive}
      given:
        - a^2 + oc^2 = (a + b)^2
        - ac^2 = a^2 + oc^2
      find: ac
