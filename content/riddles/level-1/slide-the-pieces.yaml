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
    let: {c: 6}
    vary: {c: [3, 5, 6, 7, 8, 9, 11, 12, 15]}
    text: >
      Ce poisson est bordé de quarts de cercle. Chaque carreau a une aire de {c} cm².

      Quelle est l'aire du poisson, queue comprise ?
    figure:
      kind: drawing
      height: 34
      points:
        {A: [0, 0], B: [1, 0], C: [2, 0], D: [3, 0], E: [0, 1], O: [1, 1], F: [2, 1], G: [3, 1], H: [0, 2], I: [1, 2], J: [2, 2],
         K: [3, 2], L: [0, 3], M: [1, 3], N: [2, 3], P: [3, 3], X: [0.5, 0.7]}
      polygons: [{points: O G P M, shaded: true, dashed: true}]
      segments:
        - {points: M L A D G, dashed: true}
        - {points: B O E, dashed: true}
        - {points: C N, dashed: true}
        - {points: H K, dashed: true}
      arcs:
        - {center: O, from: I, to: F, shaded: true}
        - {center: G, from: K, to: F, hole: true}
        - {center: P, from: N, to: K, hole: true}
        - {center: M, from: I, to: N, hole: true}
      dots: X
      description: >
        Un poisson colorié sur un quadrillage de 3 carreaux sur 3. Trois carreaux contiennent chacun un quart de disque
        colorié : c'est la tête. Le carreau du centre est tout colorié. Trois autres sont coloriés sauf un quart de
        disque : c'est la queue. Les deux derniers sont blancs. Chaque quart de disque a pour rayon le côté d'un
        carreau.
    answer: 24
    unit: cm²
    reward: {strength: 1}
    hint: Découpe la tête en suivant le quadrillage. Où pourrais-tu ranger les morceaux ?
    explanation: >
      Les trois quarts de disque de la tête bouchent exactement les trois creux de la queue. Avec le carreau du centre, cela
      fait 4 carreaux pleins : 4 × {c} = {answer} cm².
    proof:
      unknowns: {quart_de_disque: positive}
      given: [quart_de_disque < c]
      find: 3 * quart_de_disque + c + 3 * (c - quart_de_disque)
