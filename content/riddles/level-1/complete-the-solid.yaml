# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1446
    level: 1
    title: Le glaçon ébréché
    picture: 🧊
    strand: geometry
    family: complete-the-solid
    ages: [8, 10]
    difficulty: 2
    topics: [solids, space]
    let:
      a: 3
      b: 2
      c: 1
      d: 1
      n: a + b + c + d
      a2: 3 - a
      b2: 3 - b
      c2: 3 - c
      d2: 3 - d
      b3: "if(b < a, b + 1, b - 1)"
      c3: "if(c < a, c + 1, c - 1)"
      d3: 1 - d
    vary: {a: 2..3, b: 1..a, c: 1..a, d: 0..1}
    keep: [n <= 8, b3 + c3 + d3 != b + c + d]
    text: >
      Un seul morceau s'est détaché de ce gros cube. Il a tourné en tombant.

      Quel est ce morceau ?
    figure: {kind: cubes, height: 24, heights: "3 3 3 | 3 {d2} {b2} | 3 {c2} {a2}"}
    kind: choice
    choices:
      - {kind: cubes, heights: "{a} {b3} | {c} {d}"}
      - {kind: cubes, heights: "{a} {b} | {c} {d3}"}
      - {kind: cubes, heights: "{a} {b} | {c} {d}"}
      - {kind: cubes, heights: "{a} {b3} | {c3} {d3}"}
    answer: C
    reward: {intelligence: 1, strength: 1}
    hint: Compte les petits cubes qui manquent, pile par pile.
    explanation: >
      Il manque {n} petits cubes. Le morceau {answer} est le seul qui en a {n}, en comptant ceux qui sont cachés. Mis à
      l'envers, il bouche le creux.
    proof:
      # The piece is laid upside down on the front corner.
      given:
        - cubes(figure) + cubes(choice) = 3 * 3 * 3
        - cell(figure, 3, 3) + cell(choice, 1, 1) = 3 and cell(figure, 2, 3) + cell(choice, 1, 2) = 3
        - cell(figure, 3, 2) + cell(choice, 2, 1) = 3 and cell(figure, 2, 2) + cell(choice, 2, 2) = 3
      find: choice

  - number: 1522
    level: 1
    title: Les trois tunnels
    picture: 🐛
    strand: geometry
    family: complete-the-solid
    ages: [10, 11]
    difficulty: 1
    topics: [solids, counting]
    let: {a: 5, b: 3, c: 3, somme: a + b + c, i: (a - 1) / 2, j: (b - 1) / 2, k: (c - 1) / 2, u: 0.6, v: 0.5}
    vary: {a: [5, 7, 9, 11], b: [3, 5, 7], c: [3, 5]}
    text: >
      Ce bloc est fait de cubes de 1 cm. Trois tunnels droits, larges d'un cube, le traversent par son centre.

      Combien de cubes a-t-on enlevés ?
    figure:
      kind: drawing
      height: 26
      points:
        A: [0, 0]
        B: [a, 0]
        C: [a, c]
        D: [0, c]
        E: [u * b, c + v * b]
        F: [a + u * b, c + v * b]
        G: [a + u * b, v * b]
        H: [i, k]
        I: [i + 1, k]
        J: [i + 1, k + 1]
        K: [i, k + 1]
        L: [i + u * j, c + v * j]
        M: [i + 1 + u * j, c + v * j]
        N: [i + 1 + u * j + u, c + v * j + v]
        O: [i + u * j + u, c + v * j + v]
        P: [a + u * j, k + v * j]
        Q: [a + u * j + u, k + v * j + v]
        R: [a + u * j + u, k + 1 + v * j + v]
        S: [a + u * j, k + 1 + v * j]
      polygons:
        - A B C D
        - D C F E
        - B G F C
        - {points: H I J K, shaded: true}
        - {points: L M N O, shaded: true}
        - {points: P Q R S, shaded: true}
      segments: [{points: A B, label: "{a} cm"}, {points: B G, label: "{b} cm"}, {points: A D, label: "{c} cm"}]
      description: Un bloc de {a} cm sur {b} cm sur {c} cm, avec un trou carré au milieu de chaque face.
    answer: 9
    unit: cubes
    reward: {strength: 1}
    hint: Creuse les tunnels l'un après l'autre. Que se passe-t-il au centre ?
    explanation: >
      Les tunnels sont longs de {a}, {b} et {c} cubes, soit {somme} en tout. Le cube du centre est alors compté trois fois
      au lieu d'une. On a enlevé {somme} − 2 = {answer} cubes.
    proof:
      unknowns: {x: 0..a - 1, y: 0..b - 1, z: 0..c - 1}
      given: [(x = i and y = j) or (x = i and z = k) or (y = j and z = k)]
      count: [x, y, z]
      firm: [x, y, z]
