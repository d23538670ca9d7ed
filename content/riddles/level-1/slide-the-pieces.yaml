# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1511
    level: 1
    title: Les biscuits glacés
    picture: 🍪
    strand: geometry
    family: slide-the-pieces
    ages: [8, 10]
    difficulty: 1
    topics: [area, shapes]
    let: {g: 8, p: 3}
    vary: {g: 6..20, p: [2, 3]}
    text: >
      Pour glacer un biscuit carré entier, il faut {g} g de sucre.

      Combien en faut-il pour toutes les parties coloriées ?
    figure:
      kind: drawing
      points:
        A: [0, 0]
        B: [4, 0]
        C: [4, 4]
        D: [0, 4]
        O: [p, 2]
        E: [5, 0]
        F: [9, 0]
        G: [9, 4]
        H: [5, 4]
        P: [7, 2]
        I: [10, 0]
        J: [14, 0]
        K: [14, 4]
        L: [10, 4]
        Q: [10 + p, 2]
        M: [15, 0]
        N: [19, 0]
        R: [19, 4]
        S: [15, 4]
        T: [17, 2]
      polygons:
        - A B C D
        - E F G H
        - I J K L
        - M N R S
        - {points: A O D, shaded: true}
        - {points: I J K L Q, shaded: true}
        - {points: E F G H, shaded: true}
      circles: [{center: P, radius: 1.3, hole: true}, {center: T, radius: 1.3, shaded: true}]
      description: >
        Quatre carrés. Sur le premier, un triangle est colorié ; sur le deuxième, tout sauf un rond ; sur le troisième, tout
        sauf le même triangle ; sur le dernier, le même rond.
    answer: 16
    unit: g
    reward: {strength: 1}
    hint: Cherche des parties coloriées qui se complètent.
    explanation: >
      Le rond colorié bouche le trou rond, et le triangle colorié bouche le trou en triangle. Cela fait deux biscuits
      entiers, donc {g} + {g} = {answer} g.
    proof:
      unknowns: {triangle: positive, rond: positive}
      given: [triangle < g, rond < g]
      find: triangle + (g - rond) + (g - triangle) + rond

  - number: 1645
    level: 1
    title: Le poisson d'argent
    picture: 🐟
    strand: geometry
    family: slide-the-pieces
    ages: [10, 11]
    difficulty: 1
    topics: [area, shapes]
    let: {h: 4, long: 7}
    vary: {h: [4, 6], long: h + 1..h + 6}
    text: >
      Les deux bords arrondis de ce poisson sont des demi-cercles.

      Quelle est l'aire coloriée ?
    figure:
      kind: drawing
      height: 30
      points: {A: [0, 0], B: [long, 0], C: [long, h], D: [0, h], O: [0, h / 2], P: [long, h / 2], X: [long + h / 8, 0.68 * h]}
      polygons: [{points: A B C D, shaded: true, dashed: true}]
      segments: [A B, C D]
      arcs: [{center: O, from: A, to: D, hole: true}, {center: P, from: B, to: C, shaded: true}]
      dots: X
      description: >
        Un rectangle de {long} cm sur {h} cm. Un demi-disque est creusé dans un petit côté, et un autre est ajouté sur le
        côté opposé.
      lengths: [{points: A B, label: "{long} cm"}, {points: A D, label: "{h} cm"}]
    answer: 28
    unit: cm²
    reward: {strength: 1}
    hint: Découpe la tête. Où pourrais-tu la ranger ?
    explanation: >
      La tête remplit exactement le creux de la queue. On obtient un rectangle, dont l'aire est {long} × {h} = {answer}
      cm².
    proof:
      unknowns: {tête: positive, creux: positive}
      given: [tête = creux]
      find: long * h + tête - creux
