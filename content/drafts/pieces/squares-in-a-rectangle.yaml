# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12004
    level: 1
    title: La couverture de Mamie
    picture: 🧵
    strand: geometry
    family: squares-in-a-rectangle
    ages: [8, 9]
    difficulty: 3
    topics: [length, shapes]
    let: {c: 4, grand: 5 * c, deux: 2 * c, trois: 3 * c}
    vary: {c: 2..10}
    text: >
      Cette couverture de poupée est faite de cinq carrés.

      Combien mesure le côté du petit carré colorié ?
    figure:
      kind: drawing
      height: 30
      points:
        A: [0, 0]
        B: [5, 0]
        C: [8, 0]
        D: [8, 3]
        E: [8, 5]
        F: [5, 5]
        G: [0, 5]
        H: [5, 3]
        I: [7, 3]
        J: [7, 5]
        K: [7, 4]
        L: [8, 4]
      polygons: [A B F G, B C D H, H I J F, I D L K, {points: K L E J, shaded: true}]
      lengths: [{points: A G, label: "{grand} cm"}]
      description: >
        Deux petits carrés superposés longent un troisième. Ensemble, ils couvrent le dessus d'un quatrième. Le tout longe
        un carré de {grand} cm de côté.
    answer: 4
    unit: cm
    reward: {strength: 1}
    hint: Mesure tous les carrés avec le côté du plus petit. Combien de fois tient-il dans la hauteur ?
    explanation: >
      Le carré voisin a un côté double du petit, et celui du dessous un côté triple. La hauteur contient donc 5 petits
      côtés, et 5 × {answer} = {grand} cm.
    proof:
      unknowns: {petit: positive, autre: positive, moyen: positive, gros: positive}
      given: [autre = petit, moyen = petit + autre, gros = moyen + autre, gros + moyen = grand]
      find: petit

  - number: 12005
    level: 1
    title: La chute de tissu
    picture: ✂️
    strand: geometry
    family: squares-in-a-rectangle
    ages: [10, 11]
    difficulty: 3
    topics: [length, shapes]
    let: {long: 23}
    vary: {long: 13..45}
    text: >
      Dans ce rectangle de tissu, Sami découpe un carré. Il reste la partie coloriée.

      Quel est le périmètre de cette partie ?
    figure:
      kind: drawing
      height: 28
      points: {A: [0, 0], B: [6.3, 0], C: [10, 0], D: [10, 6.3], E: [6.3, 6.3], F: [0, 6.3]}
      polygons: [{points: A B E F, label: carré}, {points: B C D E, shaded: true}]
      lengths: [{points: A C, label: "{long} cm"}]
      description: Un rectangle long de {long} cm est partagé en un carré, qui a toute sa hauteur, et un rectangle colorié.
    answer: 46
    unit: cm
    reward: {strength: 1}
    hint: Le grand côté de la partie coloriée est aussi un côté du carré. Couche-le.
    explanation: >
      La hauteur de la partie coloriée est égale au côté du carré. Sa hauteur et sa largeur font donc ensemble {long} cm.
      Son périmètre est le double, {answer} cm, quelle que soit la taille du carré.
    proof:
      unknowns: {côté: positive, reste: positive}
      given: [côté + reste = long]
      find: 2 * côté + 2 * reste

  - number: 12006
    level: 2
    title: Le plan du palais
    picture: 🏯
    strand: geometry
    family: squares-in-a-rectangle
    ages: [12, 13]
    difficulty: 3
    topics: [algebra, length]
    let: {c: 3, x: 4 * c, c2: 2 * c, c3: 3 * c, y: 5 * c, z: 6 * c}
    vary: {c: 2..9}
    text: >
      Les six salles de ce palais sont carrées. La plus petite, coloriée, a {c} m de côté.

      Combien mesure le côté de la plus grande ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [4, 0]
        C: [8, 0]
        D: [13, 0]
        E: [0, 4]
        F: [4, 4]
        G: [7, 4]
        H: [8, 4]
        I: [7, 5]
        J: [8, 5]
        K: [13, 5]
        L: [0, 11]
        M: [7, 11]
        N: [13, 11]
      polygons: [A B F E, B C H F, C D K J, I K N M, E G M L, {points: G H J I, shaded: true}]
      description: >
        Un rectangle de six carrés. En bas, deux carrés égaux puis un plus grand. En haut, deux carrés, le plus grand à
        gauche. Le petit carré est entre eux tous.
    answer: 21
    unit: m
    reward: {strength: 1}
    hint: Tourne autour de la petite salle. De combien le côté grandit-il d'une salle à la suivante ?
    explanation: >
      Si les deux salles égales ont pour côté x, les suivantes ont x + {c}, x + {c2} et x + {c3}. La plus grande et la
      plus petite longent les deux salles égales, donc x + {c3} + {c} vaut 2x. Ainsi x vaut {x}, et la plus grande a
      {answer} m de côté.
    proof:
      unknowns: {a: positive, b: positive, d: positive, e: positive, f: positive}
      given: [a = b, d = b + c, e = d + c, f = e + c, f + c = a + b]
      find: f
