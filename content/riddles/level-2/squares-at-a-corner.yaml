# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2408
    level: 2
    title: Trois cartes en éventail
    picture: 🃏
    strand: geometry
    family: squares-at-a-corner
    ages: [12, 13]
    difficulty: 1
    topics: [angles]
    let: {a: 30, b: 25, deux: a + b}
    vary: {a: [28, 30, 32, 35, 37], b: [22, 24, 25, 26, 29]}
    keep: ["distinct(a, b, answer)", 26 <= answer <= 38]
    text: >
      Trois cartes carrées et transparentes ont un coin commun. Le dessin n'est pas à l'échelle. Combien mesure l'angle
      inconnu ?
    figure:
      kind: drawing
      height: 42
      points:
        {O: [0, 0], A: [9.66, 2.59], B: [7.07, 12.25], C: [-2.59, 9.66], D: [6.82, 7.31], E: [-0.49, 14.13], F: [-7.31, 6.82],
         G: [2.92, 9.56], H: [-6.64, 12.49], I: [-9.56, 2.92]}
      polygons: [O A B C, O D E F, O G H I]
      angles:
        - {points: A O D, label: "{a}°"}
        - {points: G O C, label: "?"}
        - {points: F O I, label: "{b}°"}
      description: >
        Trois carrés en éventail. Six côtés partent du coin commun. De droite à gauche : un côté du premier carré, du
        deuxième, du troisième, puis leur autre côté, dans le même ordre. Il y a {a}° entre les deux premiers côtés, et
        {b}° entre les deux derniers. L'angle inconnu est entre les deux du milieu.
    answer: 35
    unit: degrés
    reward: {agility: 1}
    hint: Quand une carte tourne, ses deux bords tournent du même angle.
    explanation: >
      La carte de gauche a tourné de {b}° par rapport à celle du milieu : on retrouve donc {b}° entre leurs bords de
      droite. L'angle droit de la carte de droite contient {a}°, {b}° et l'angle cherché : 90° - {deux}° = {answer}°.
    proof:
      unknowns: {p: positive, x: positive, q: positive}
      given: [a + p + x = 90, p + x + q = 90, x + q + b = 90]
      find: x
