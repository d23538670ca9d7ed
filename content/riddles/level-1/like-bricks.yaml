# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1434
    level: 1
    title: Le muret du lutin
    picture: 🧱
    strand: geometry
    family: like-bricks
    ages: [8, 9]
    difficulty: 1
    topics: [length, shapes]
    let: {e: 4, haut: 3 * e}
    vary: {e: 2..10}
    text: >
      Toutes ces briques sont pareilles. Certaines sont debout, d'autres sont couchées.

      Quelle est la longueur du muret ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [1, 0]
        C: [4, 0]
        D: [5, 0]
        E: [5, 3]
        F: [4, 3]
        G: [1, 3]
        H: [0, 3]
        I: [1, 1]
        J: [4, 1]
        K: [1, 2]
        L: [4, 2]
      polygons:
        - {points: A B G H, shaded: true}
        - {points: C D E F, shaded: true}
        - {points: B C J I, shaded: true}
        - {points: I J L K, shaded: true}
        - {points: K L F G, shaded: true}
      lengths: [{points: A H, label: "{haut} cm"}, {points: A D, label: "?"}]
      description: >
        Un muret haut de {haut} cm. De gauche à droite, une brique debout, une pile de trois briques couchées, une brique
        debout.
    answer: 20
    unit: cm
    reward: {intelligence: 1, agility: 1}
    hint: Regarde la pile du milieu. Quelle est l'épaisseur d'une brique ?
    explanation: >
      Trois briques couchées sont aussi hautes qu'une brique debout. Une brique mesure donc {haut} cm sur {e} cm. Le muret
      mesure {e} + {haut} + {e} = {answer} cm.
    proof:
      unknowns: {long: positive, large: positive}
      given: [long = haut, 3 * large = haut]
      find: large + long + large

  - number: 1613
    level: 1
    title: Le cadre de Maëlle
    picture: 🖼️
    strand: geometry
    family: like-bricks
    ages: [10, 11]
    difficulty: 2
    topics: [length, shapes]
    let: {côté: 13, tour: 2 * côté}
    vary: {côté: 9..25}
    text: >
      Ce cadre carré est fait de quatre rectangles pareils. Chacun a un périmètre de {tour} cm.

      Combien mesure le tour extérieur du cadre ?
    figure:
      kind: drawing
      height: 26
      points:
        A: [0, 0]
        B: [7, 0]
        C: [10, 0]
        D: [10, 7]
        E: [10, 10]
        F: [3, 10]
        G: [0, 10]
        H: [0, 3]
        I: [3, 3]
        J: [7, 3]
        K: [7, 7]
        L: [3, 7]
      polygons:
        - {points: A B J H, shaded: true}
        - {points: B C D K, shaded: true}
        - {points: D E F L, shaded: true}
        - {points: F G H I, shaded: true}
      description: >
        Quatre rectangles entourent un trou carré, comme les ailes d'un moulin : deux sont couchés, en haut et en bas, et deux
        sont debout. Chacun occupe un seul coin du cadre.
    answer: 52
    unit: cm
    reward: {intelligence: 1, strength: 1}
    hint: De quoi est fait un côté du cadre ? Compare avec le tour d'un rectangle.
    explanation: >
      Un côté du cadre est fait d'une longueur et d'une largeur. C'est la moitié du tour d'un rectangle, soit {côté} cm.
      Le tour du cadre mesure 4 × {côté} = {answer} cm.
    proof:
      unknowns: {long: positive, large: positive}
      given: [2 * long + 2 * large = tour]
      find: 4 * (long + large)
