# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16014
    level: 1
    title: Le panneau effacé
    picture: 🪧
    strand: measure
    family: signposts
    ages: [8, 9]
    difficulty: 1
    topics: [length, addition]
    let: {a: 4, pas: 5, d: 6, b: pas + d, c: a + pas, route: a + b}
    vary: {a: 3..7, pas: 3..7, d: 3..9}
    keep: ["distinct(a, pas, d, c)", b != c]
    text: >
      Sur cette route, les panneaux donnent la distance jusqu'au château et jusqu'au bateau. Quelle distance est
      effacée ?
    figure:
      kind: drawing
      points:
        {R: [0, 0], S: [62, 0], A: [19, 0], B: [19, 6], C: [43, 0], D: [43, 6],
         E: [9, 17], F: [12, 13.5], G: [27, 13.5], H: [27, 20.5], I: [12, 20.5],
         J: [29, 9.5], K: [26, 6], L: [11, 6], M: [11, 13], N: [26, 13],
         e: [33, 17], f: [36, 13.5], g: [51, 13.5], h: [51, 20.5], i: [36, 20.5],
         j: [53, 9.5], k: [50, 6], l: [35, 6], m: [35, 13], n: [50, 13]}
      polygons:
        - {points: E F G H I, label: "{a} km"}
        - {points: J K L M N, label: "{b} km"}
        - {points: e f g h i, label: "{c} km"}
        - {points: j k l m n, label: "?"}
      segments: [R S, A B, C D]
      labels: [{at: [2, 4], label: 🏰}, {at: [60, 4], label: ⛵}]
    answer: 6
    unit: km
    reward: {strength: 1}
    hint: Quelle est la longueur de toute la route ?
    explanation: >
      Le premier poteau donne toute la route : {a} + {b} = {route} km. Au deuxième, on a déjà fait {c} km. Il en reste
      {route} - {c} = {answer}.
    proof:
      unknowns: {château: real, un: real, deux: real, bateau: real}
      given: [un - château = a, bateau - un = b, deux - château = c]
      find: bateau - deux
