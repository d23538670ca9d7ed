# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1532
    level: 1
    title: Deux caisses et une table
    picture: 📦
    strand: measure
    family: hidden-heights
    ages: [10, 11]
    difficulty: 3
    topics: [length, algebra]
    let: {table: 70, écart: 20, un: table + écart, deux: table - écart, somme: un + deux}
    vary: {table: 55..95 step 5, écart: [15, 20, 25]}
    text: >
      On échange les places de la caisse coloriée et de la caisse blanche. Quelle est la hauteur de la table ?
    figure:
      kind: drawing
      points:
        {S: [-8, 0], T: [43, 0], B: [0, 16], C: [15, 16], D: [13, 0], O: [2, 0], P: [2, 14.5], Q: [13, 14.5],
         o: [22, 0], p: [22, 14.5], q: [33, 14.5], E: [0, 25], F: [5, 25], G: [5, 16],
         H: [-6, 0], I: [-6, 4], J: [-1, 4], K: [-1, 0], L: [-6, 25],
         b: [20, 16], c: [35, 16], d: [33, 0], e: [35, 20], f: [30, 20], g: [30, 16],
         h: [41, 0], i: [41, 9], j: [36, 9], k: [36, 0], l: [41, 20], M: [0, 14.5], N: [15, 14.5], m: [20, 14.5], n: [35, 14.5]}
      polygons: [{points: B E F G, shaded: true}, H I J K, c e f g, {points: h i j k, shaded: true}]
      segments: [S T, M B C N M, m b c n m, O P, D Q, o p, d q, {points: E L, dashed: true}, {points: e l, dashed: true}]
      labels:
        - {at: [5, -4], label: Avant}
        - {at: [30, -4], label: Après}
      lengths: [{points: I L, label: "{un} cm"}, {points: i l, label: "{deux} cm"}]
      description: >
        Deux dessins de la même table. Avant, la caisse coloriée est sur la table et la blanche par terre : du dessus de
        la blanche au dessus de la coloriée, il y a {un} cm. Après, la blanche est sur la table et la coloriée par terre
        : du dessus de la coloriée au dessus de la blanche, il y a {deux} cm.
    answer: 70
    unit: cm
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Additionne les deux mesures. Que deviennent les caisses ?
    explanation: >
      Chaque caisse est ajoutée dans une mesure et enlevée dans l'autre. Ensemble, les deux mesures font donc deux
      tables : {un} + {deux} = {somme} cm. La table mesure {answer} cm.
    proof:
      unknowns: {t: positive, coloriée: positive, blanche: positive}
      given: [t + coloriée - blanche = un, t + blanche - coloriée = deux]
      find: t
