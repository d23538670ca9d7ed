# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2431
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
      description: >
        Un pré à cinq coins, dont un rentre dans le pré. À chaque coin, l'angle est marqué entre le pointillé qui
        continue tout droit et le côté suivant. Dans l'ordre : {a}° à gauche, {b}° à gauche, l'angle inconnu à droite,
        au coin qui rentre, puis {c}° à gauche et {d}° à gauche.
    answer: 50
    unit: degrés
    reward: {intelligence: 2}
    hint: À la fin, de combien le mouton a-t-il tourné sur lui-même ? Tourne-t-il toujours du même côté ?
    explanation: >
      En tout, le mouton fait un tour sur lui-même. Or ses quatre virages du même côté font {quatre}° : c'est trop. Le
      virage dans l'autre sens enlève la différence : {quatre}° - 360° = {answer}°.
    proof:
      unknowns: {x: positive}
      given: [(180 - a) + (180 - b) + (180 - c) + (180 - d) + (180 + x) = 3 * 180]
      find: x
