# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2233
    level: 2
    title: Le blason rond
    picture: 🛡️
    strand: geometry
    family: hidden-isosceles
    ages: [12, 13]
    difficulty: 3
    topics: [angles, shapes]
    let: {a: 42, c: 37, un: 180 - 2 * a, deux: 180 - 2 * c}
    vary: {a: 40..44, c: 33..38}
    text: >
      O est le centre du cercle. Le dessin n'est pas à l'échelle. Combien mesure l'angle inconnu ?
    figure:
      kind: drawing
      points: {O: [0, 0], B: [0, 10], A: [-9.96, -0.87], C: [9.61, -2.76]}
      circles: [{center: O, radius: 10}]
      segments: [O A B C O]
      names: O
      dots: O
      angles:
        - {points: O A B, label: "{a}°"}
        - {points: O C B, label: "{c}°"}
        - {points: A O C, label: "?"}
      description: >
        Un cercle de centre O, et trois points sur ce cercle : à gauche, en haut et à droite. Ceux de gauche et de
        droite sont reliés à O et à celui du haut. Entre ces deux traits, l'angle mesure {a}° à gauche et {c}° à droite.
        L'angle inconnu est en O, entre les deux rayons, vers le bas.
    answer: 158
    unit: degrés
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Il manque un rayon sur le dessin.
    explanation: >
      Le rayon qui va à la pointe du haut fait apparaître deux triangles isocèles. Leurs angles en O mesurent {un}° et
      {deux}°. Il reste 360° - {un}° - {deux}° = {answer}°.
    proof:
      unknowns: {abo: positive, cbo: positive, aob: positive, cob: positive, x: positive}
      given: [abo = a, cbo = c, a + abo + aob = 180, c + cbo + cob = 180, aob + cob + x = 360]
      find: x
