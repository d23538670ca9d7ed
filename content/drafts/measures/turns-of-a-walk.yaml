# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16055
    level: 2
    title: La ronde du mouton
    picture: 🐑
    strand: geometry
    family: turns-of-a-walk
    ages: [12, 13]
    difficulty: 2
    topics: [angles, space]
    let: {a: 80, b: 125, c: 130, d: 75, quatre: a + b + c + d}
    vary: {a: [75, 80, 85], b: [120, 125, 130], c: [125, 130, 135], d: [75, 80, 85]}
    keep: [40 <= answer <= 70]
    text: >
      Un mouton fait le tour de ce pré. À chaque coin, il tourne de l'angle marqué. Le dessin n'est pas à l'échelle.
      Combien mesure l'angle inconnu ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [20, 0], C: [21.74, 9.85], D: [9.5, 4.14], E: [-1.89, 10.72],
         a: [0.61, -3.45], b: [24, 0], c: [22.35, 13.3], d: [3.6, 1.39], e: [-4.92, 12.47]}
      polygons: [A B C D E]
      segments:
        - {points: A a, dashed: true}
        - {points: B b, dashed: true}
        - {points: C c, dashed: true}
        - {points: D d, dashed: true}
        - {points: E e, dashed: true}
      angles:
        - {points: b B C, label: "{a}°"}
        - {points: c C D, label: "{b}°"}
        - {points: d D E, label: "?"}
        - {points: e E A, label: "{c}°"}
        - {points: a A B, label: "{d}°"}
    answer: 50
    unit: degrés
    reward: {strength: 1}
    hint: À la fin, de combien le mouton a-t-il tourné sur lui-même ? Tourne-t-il toujours du même côté ?
    explanation: >
      En tout, le mouton fait un tour sur lui-même. Or ses quatre virages du même côté font {quatre}° : c'est trop. Le
      virage dans l'autre sens enlève la différence : {quatre}° - 360° = {answer}°.
    proof:
      unknowns: {x: positive}
      given: [(180 - a) + (180 - b) + (180 - c) + (180 - d) + (180 + x) = 3 * 180]
      find: x

  - number: 16056
    level: 2
    title: L'étoile du sorcier
    picture: 🌟
    strand: geometry
    family: turns-of-a-walk
    ages: [12, 13]
    difficulty: 3
    topics: [angles]
    let: {a: 35, b: 40, c: 30, d: 42, quatre: a + b + c + d}
    vary: {a: [32, 35, 38], b: [36, 40, 41], c: [28, 30, 33], d: [34, 37, 42]}
    keep: [28 <= answer <= 44, "distinct(a, b, c, d, answer)"]
    text: >
      Cette étoile est faite de cinq traits droits. On a écrit l'angle de quatre pointes. Le dessin n'est pas à
      l'échelle. Combien mesure la cinquième ?
    figure:
      kind: drawing
      points: {A: [0, 10], B: [-10.34, 3.76], C: [-6.16, -7.88], D: [7.07, -8.43], E: [9.61, 2.76]}
      segments: [A C E B D A]
      angles: [C A D, E B D, A C E, B D A, C E B]
      labels:
        - {at: [2.8, 9], label: "?"}
        - {at: [-13.14, 3.76], label: "{a}°"}
        - {at: [-8.96, -7.28], label: "{b}°"}
        - {at: [9.87, -7.83], label: "{c}°"}
        - {at: [12.41, 2.76], label: "{d}°"}
    answer: 33
    unit: degrés
    reward: {strength: 1}
    hint: Pose un crayon sur un trait, puis fais-le pivoter dans chaque pointe, en suivant l'étoile.
    explanation: >
      Un crayon qui pivote dans les cinq pointes, toujours dans le même sens, revient sur son trait la tête en bas. Les
      cinq angles font donc un demi-tour. Il reste 180° - {quatre}° = {answer}°.
    proof:
      # p and q are the other angles of the small triangle at the top; each also borders a large triangle.
      unknowns: {x: positive, p: positive, q: positive}
      given:
        - x + p + q = 180
        - b + d + (180 - p) = 180
        - a + c + (180 - q) = 180
      find: x
