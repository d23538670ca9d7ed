# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16055
    level: 2
    title: La ronde de la tortue
    picture: 🐢
    strand: geometry
    family: turns-of-a-walk
    ages: [12, 13]
    difficulty: 1
    topics: [angles, space]
    let: {a: 70, b: 80, c: 55, d: 85, quatre: a + b + c + d}
    vary: {a: [65, 70, 75], b: [75, 80, 85], c: [50, 55, 60], d: [80, 85]}
    keep: [55 <= answer <= 85]
    text: >
      Une tortue fait le tour de ce pré. À chaque coin, elle tourne de l'angle marqué. Le dessin n'est pas à l'échelle.
      Combien mesure l'angle inconnu ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [9, 0], C: [11.05, 5.64], D: [4.12, 9.64], E: [-2.4, 6.6],
         b: [13, 0], c: [12.42, 9.4], d: [0.66, 11.64], e: [-6.03, 4.91], a: [1.2, -3.29]}
      polygons: [{points: A B C D E, label: 🐢}]
      segments:
        - {points: A a, dashed: true}
        - {points: B b, dashed: true}
        - {points: C c, dashed: true}
        - {points: D d, dashed: true}
        - {points: E e, dashed: true}
      angles:
        - {points: b B C, label: "{a}°"}
        - {points: c C D, label: "{b}°"}
        - {points: d D E, label: "{c}°"}
        - {points: e E A, label: "{d}°"}
        - {points: a A B, label: "?"}
    answer: 70
    unit: degrés
    reward: {strength: 1}
    hint: Après les cinq virages, dans quelle direction la tortue regarde-t-elle ?
    explanation: >
      Après les cinq virages, la tortue regarde dans la même direction qu'au départ : elle a fait un tour sur
      elle-même. Le dernier angle mesure 360° - {quatre}° = {answer}°.
    proof:
      unknowns: {x: positive}
      given: [(180 - a) + (180 - b) + (180 - c) + (180 - d) + (180 - x) = 3 * 180]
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
