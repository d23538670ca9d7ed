# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2321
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
    reward: {intelligence: 1, strength: 1}
    hint: Mets bout à bout tous les morceaux que l'on voit d'en haut.
    explanation: >
      Le dessous fait 3 longueurs, et les morceaux vus d'en haut aussi. À gauche comme à droite, il y a 3 largeurs. C'est
      3 fois le tour d'un rectangle, donc 3 × {tour} = {answer} cm.
    proof:
      # The ledges a, b, c and d may have any size.
      unknowns: {long: positive, large: positive, a: positive, b: positive, c: positive, d: positive}
      given: [2 * (long + large) = tour, a + 2 * long + b = 3 * long, c + long + d = 2 * long]
      find: 3 * long + large + b + large + d + large + long + large + c + large + a + large
