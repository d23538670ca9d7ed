# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16045
    level: 1
    title: Deux vitres carrées
    picture: 📐
    strand: geometry
    family: squares-at-a-corner
    ages: [10, 11]
    difficulty: 1
    topics: [angles]
    let: {commun: 35, tout: 180 - commun, côté: 90 - commun}
    vary: {commun: [20, 25, 30, 32, 35, 38, 40, 42]}
    text: >
      Ces deux vitres carrées ont un coin en O. Sans mesurer, combien vaut l'angle AOB ?
    figure:
      kind: drawing
      height: 36
      points: {O: [0, 0], B: [10, 0], C: [10, 10], D: [0, 10], E: [5.74, 8.19], F: [-2.46, 13.93], A: [-8.19, 5.74]}
      polygons: [O B C D, O E F A]
      names: A O B
      angles: [{points: E O D, label: "{commun}°"}]
    answer: 145
    unit: degrés
    reward: {strength: 1}
    hint: Si tu additionnes les deux angles droits, quelle partie comptes-tu deux fois ?
    explanation: >
      Les deux angles droits font 180°, mais leur partie commune est comptée deux fois. L'angle AOB mesure 180° -
      {commun}° = {answer}°.
    proof:
      unknowns: {aod: positive, eob: positive}
      given: [aod + commun = 90, commun + eob = 90]
      find: aod + commun + eob

  - number: 16046
    level: 1
    title: Le moulin de papier
    picture: 🌬️
    strand: geometry
    family: squares-at-a-corner
    ages: [10, 11]
    difficulty: 2
    topics: [angles]
    let: {a: 25, b: 35, deux: a + b}
    vary: {a: [24, 25, 28, 30, 32], b: [26, 30, 33, 35, 38]}
    keep: ["distinct(a, b, answer)", 22 <= answer <= 38]
    text: >
      Les trois ailes de ce moulin sont des carrés. Sans mesurer, combien vaut l'angle inconnu ?
    figure:
      kind: drawing
      points:
        {O: [0, 0], A: [7.07, -7.07], B: [14.14, 0], C: [7.07, 7.07], D: [2.59, 9.66], E: [-7.07, 12.25], F: [-9.66, 2.59],
         G: [-9.66, -2.59], H: [-7.07, -12.25], I: [2.59, -9.66]}
      polygons: [{points: O A B C, shaded: true}, {points: O D E F, shaded: true}, {points: O G H I, shaded: true}]
      angles: [C O D, F O G, I O A]
      labels: [{at: [5.75, 9.96], label: "{a}°"}, {at: [-11.5, 0], label: "{b}°"}, {at: [5.25, -9.09], label: "?"}]
    answer: 30
    unit: degrés
    reward: {strength: 1}
    hint: Un tour complet, c'est combien d'angles droits ?
    explanation: >
      Un tour complet fait quatre angles droits, et les carrés en prennent trois. Les trois fentes se partagent le
      dernier : 90° - {a}° - {b}° = {answer}°.
    proof:
      unknowns: {x: positive}
      given: [90 + a + 90 + b + 90 + x = 360]
      find: x

  - number: 16054
    level: 2
    title: Trois cartes en éventail
    picture: 🃏
    strand: geometry
    family: squares-at-a-corner
    ages: [12, 13]
    difficulty: 1
    topics: [angles]
    let: {a: 32, b: 26, deux: a + b}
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
    answer: 32
    unit: degrés
    reward: {strength: 1}
    hint: Quand une carte tourne, ses deux bords tournent du même angle.
    explanation: >
      La carte de gauche a tourné de {b}° par rapport à celle du milieu : on retrouve donc {b}° entre leurs bords de
      droite. L'angle droit de la carte de droite contient {a}°, {b}° et l'angle cherché : 90° - {deux}° = {answer}°.
    proof:
      unknowns: {p: positive, x: positive, q: positive}
      given: [a + p + x = 90, p + x + q = 90, x + q + b = 90]
      find: x
