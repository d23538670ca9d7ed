# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 402
    level: 4
    title: La fourmi sur la brique
    picture: 🐜
    strand: geometry
    family: ant-on-a-box
    ages: [15, 18]
    difficulty: 2
    topics: [solids, length]
    let:
      a: 5
      b: 7
      c: 9
      s: a + b
      d: sqrt(s^2 + c^2)
    vary:
      a: 3..9
      b: a + 1..12
      c: [6, 9, 12, 15, 16, 20]
    keep:
      - b < c
      - d = floor(d)
    text: >
      Une fourmi va de A au coin opposé B, sur les faces de cette brique. Le dessin n'est pas à l'échelle.

      Combien mesure le plus court chemin ?
    figure:
      kind: drawing
      description: Une brique de {c} cm sur {b} cm sur {a} cm. A et B sont deux coins opposés.
      points: {A: [0, 0], C: [10, 0], D: [10, 3.5], E: [0, 3.5], F: [3.5, 5.5], B: [13.5, 5.5], G: [13.5, 2]}
      names: A B
      dots: A B
      polygons: [A C D E, E D B F, {points: C G B D, shaded: true}]
      segments: [{points: A C, label: "{c} cm"}, {points: C G, label: "{b} cm"}, {points: G B, label: "{a} cm"}]
    answer: 15
    unit: cm
    reward: {strength: 2}
    hint: >
      Déplie deux faces à plat. Il y a trois façons de le faire.
    explanation: >
      Sur deux faces dépliées, le chemin est la diagonale d'un rectangle. Le meilleur des trois dépliages met
      bout à bout les deux petites arêtes : {a} + {b} = {s}. Par Pythagore, {s}² + {c}² = {answer}².
    proof:
      unknowns: {x: [a, b, c], y: [a, b, c], z: [a, b, c]}
      given:
        - distinct(x, y, z)
      minimum: sqrt((x + y)^2 + z^2)

  - number: 437
    level: 4
    title: La goutte dans le verre
    picture: 🥛
    strand: geometry
    family: ant-on-a-box
    ages: [15, 18]
    difficulty: 3
    topics: [solids, length]
    let:
      demi: 12
      a: 2
      b: 3
      tour: 2 * demi
      s: a + b
      d: sqrt(demi^2 + s^2)
    vary:
      demi: [8, 12, 15, 16, 20]
      a: 2..6
      b: a + 1..10
    keep:
      - d = floor(d)
      - s < demi
    text: >
      Un grand verre cylindrique, très mince, fait {tour} cm de tour. Une fourmi est dehors, à {a} cm sous le
      bord. Une goutte de miel est dedans, du côté opposé, à {b} cm sous le bord.

      Combien mesure le plus court chemin de la fourmi, sur le verre, jusqu'au miel ?
    answer: 13
    unit: cm
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Déroule le verre, puis déplie sa face intérieure au-dessus du bord.
    explanation: >
      On déroule le verre et on relève sa face intérieure au-dessus du bord : le meilleur chemin devient droit.
      Il avance d'un demi-tour, {demi} cm, et monte de {a} + {b} = {s} cm. Par Pythagore, {demi}² + {s}² =
      {answer}².
    proof:
      # The ant crosses the rim at x. The shortest path meets the rim at equal angles on both sides.
      unknowns: {x: positive, y: positive}
      given:
        - x + y = tour / 2
        - x * b = y * a
      find: sqrt(x^2 + a^2) + sqrt(y^2 + b^2)

  - number: 440
    level: 4
    title: Le lierre de la colonne
    picture: 🌿
    strand: geometry
    family: ant-on-a-box
    ages: [15, 18]
    difficulty: 1
    topics: [solids, length]
    let:
      tours: 5
      tour: 4
      pas: 3
      haut: tours * pas
      spire: sqrt(tour^2 + pas^2)
    vary:
      tours: 3..8
      tour: [4, 8, 12, 15]
      pas: [3, 5, 6, 8, 9]
    keep:
      - spire = floor(spire)
    text: >
      Une colonne cylindrique a {haut} m de haut et {tour} m de circonférence. Une tige de lierre monte du pied au
      sommet, toujours avec la même pente, en faisant exactement {tours} tours.

      Quelle est la longueur de la tige ?
    answer: 25
    unit: m
    reward: {agility: 1}
    hint: >
      Imagine le mur en papier : fends-le de haut en bas et déroule-le.
    explanation: >
      Sur le mur déroulé, chaque tour devient la diagonale d'un rectangle de {tour} m sur {haut} ÷ {tours} =
      {pas} m. Par Pythagore, elle mesure {spire} m. La tige mesure {tours} × {spire} = {answer} m.
    proof:
      unknowns: {tige: positive}
      given:
        - tige^2 = (tours * tour)^2 + haut^2
      find: tige
