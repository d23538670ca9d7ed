# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12001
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
    reward: {strength: 1}
    hint: Regarde la pile du milieu. Quelle est l'épaisseur d'une brique ?
    explanation: >
      Trois briques couchées sont aussi hautes qu'une brique debout. Une brique mesure donc {haut} cm sur {e} cm. Le muret
      mesure {e} + {haut} + {e} = {answer} cm.
    proof:
      unknowns: {long: positive, large: positive}
      given: [long = haut, 3 * large = haut]
      find: large + long + large

  - number: 12002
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
        Quatre rectangles tournent autour d'un trou carré. Chaque côté du cadre est fait d'une longueur et d'une largeur.
    answer: 52
    unit: cm
    reward: {strength: 1}
    hint: De quoi est fait un côté du cadre ? Compare avec le tour d'un rectangle.
    explanation: >
      Un côté du cadre est fait d'une longueur et d'une largeur. C'est la moitié du tour d'un rectangle, soit {côté} cm.
      Le tour du cadre mesure 4 × {côté} = {answer} cm.
    proof:
      unknowns: {long: positive, large: positive}
      given: [2 * long + 2 * large = tour]
      find: 4 * (long + large)

  - number: 12003
    level: 2
    title: Les lingots de travers
    picture: 🪙
    strand: geometry
    family: like-bricks
    ages: [12, 13]
    difficulty: 2
    topics: [length, algebra]
    let: {tour: 22, p: 0.7, q: 1.1}
    vary: {tour: 14..38 step 2, p: [0.7, 1.3, 3], q: [0.8, 1.1, 2.9]}
    text: >
      Ces six rectangles identiques sont empilés un peu de travers. Chacun a un périmètre de {tour} cm.

      Quel est le périmètre de toute la figure ?
    figure:
      kind: drawing
      height: 22
      points:
        A: [0, 0]
        B: [12, 0]
        C: [12, 1.5]
        D: [0, 1.5]
        E: [4, 0]
        F: [4, 1.5]
        G: [8, 0]
        H: [8, 1.5]
        I: [p, 1.5]
        J: [p + 8, 1.5]
        K: [p + 8, 3]
        L: [p, 3]
        M: [p + 4, 1.5]
        N: [p + 4, 3]
        O: [p + q, 3]
        P: [p + q + 4, 3]
        Q: [p + q + 4, 4.5]
        R: [p + q, 4.5]
      polygons: [{points: A B C D, shaded: true}, {points: I J K L, shaded: true}, {points: O P Q R, shaded: true}]
      segments: [E F, G H, M N]
      description: >
        Trois rectangles couchés bout à bout en portent deux, qui en portent un. Aucune rangée ne dépasse de celle du
        dessous.
    answer: 66
    unit: cm
    reward: {strength: 1}
    hint: Mets bout à bout tous les morceaux que l'on voit d'en haut.
    explanation: >
      Le dessous fait 3 longueurs, et les morceaux vus d'en haut aussi. À gauche comme à droite, il y a 3 largeurs. C'est
      3 fois le tour d'un rectangle, donc 3 × {tour} = {answer} cm.
    proof:
      # The ledges a, b, c and d may have any size.
      unknowns: {long: positive, large: positive, a: positive, b: positive, c: positive, d: positive}
      given: [2 * (long + large) = tour, a + 2 * long + b = 3 * long, c + long + d = 2 * long]
      find: 3 * long + large + b + large + d + large + long + large + c + large + a + large
