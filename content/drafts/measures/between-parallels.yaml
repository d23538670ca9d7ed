# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16057
    level: 2
    title: L'éclair en zigzag
    picture: ⚡
    strand: geometry
    family: between-parallels
    ages: [12, 13]
    difficulty: 2
    topics: [angles]
    let: {a: 30, b: 65, c: 75, m: b - a}
    vary: {a: [26, 28, 30, 33, 35], b: [60, 62, 65, 68, 70], c: [72, 75, 78, 80]}
    keep: [34 <= answer <= 47, "distinct(a, m, answer)"]
    text: >
      L'éclair va d'une droite à une droite parallèle. Le dessin n'est pas à l'échelle. Combien mesure l'angle
      inconnu ?
    figure:
      kind: drawing
      height: 42
      points: {A: [0, 9], B: [6.06, 5.5], C: [1.97, 2.63], D: [5.1, 0], E: [-3, 9], F: [11, 9], G: [-3, 0], H: [11, 0]}
      segments: [E F, G H, A B C D]
      angles:
        - {points: F A B, label: "{a}°"}
        - {points: A B C, label: "{b}°"}
        - {points: B C D, label: "{c}°"}
        - {points: C D G, label: "?"}
    answer: 40
    unit: degrés
    reward: {strength: 1}
    hint: Trace une parallèle au sol par chaque coude de l'éclair.
    explanation: >
      Une parallèle au sol coupe l'angle de {b}° en {a}° et {m}°, grâce aux angles alternes-internes. Une autre coupe
      celui de {c}° en {m}° et {answer}°. On retrouve ce dernier angle au sol.
    proof:
      # Each unknown is the slope of one stroke, in degrees from the parallels.
      unknowns: {haut: positive, milieu: positive, bas: positive}
      given: [haut = a, haut + milieu = b, milieu + bas = c]
      find: bas
