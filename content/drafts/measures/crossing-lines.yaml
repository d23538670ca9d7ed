# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16052
    level: 2
    title: Quatre lances croisées
    picture: ⚔️
    strand: geometry
    family: crossing-lines
    ages: [12, 13]
    difficulty: 1
    topics: [angles]
    let: {a: 35, b: 50, c: 55, trois: a + b + c}
    vary: {a: [30, 32, 35, 38, 40], b: [45, 48, 50, 54], c: [50, 52, 55, 60]}
    keep: [33 <= answer <= 47, "distinct(a, b, c, answer)"]
    text: >
      Quatre lances bien droites se croisent au même point. Le dessin n'est pas à l'échelle.

      Combien mesure l'angle inconnu ?
    figure:
      kind: drawing
      height: 36
      points:
        {O: [0, 0], A: [12, 0], B: [9.83, 6.88], C: [2.59, 9.66], D: [-5.74, 8.19], E: [-12, 0],
         F: [-9.83, -6.88], G: [-2.59, -9.66], H: [5.74, -8.19]}
      segments: [A E, B F, C G, D H]
      angles:
        - {points: A O B, label: "{a}°"}
        - {points: C O D, label: "{b}°"}
        - {points: H O A, label: "{c}°"}
        - {points: F O G, label: "?"}
    answer: 40
    unit: degrés
    reward: {strength: 1}
    hint: Chaque angle a un jumeau, juste en face de lui.
    explanation: >
      Deux angles opposés par le sommet sont égaux. On peut donc ranger les quatre angles marqués du même côté d'une
      lance, où ils font 180°. Il reste 180° - {trois}° = {answer}°.
    proof:
      unknowns: {boc: positive, doe: positive, eof: positive, x: positive, goh: positive}
      given:
        - a + boc + b + doe = 180
        - boc + b + doe + eof = 180
        - b + doe + eof + x = 180
        - doe + eof + x + goh = 180
        - eof + x + goh + c = 180
      find: x

  - number: 16053
    level: 2
    title: L'hélice du gnome
    picture: 🦋
    strand: geometry
    family: crossing-lines
    ages: [12, 13]
    difficulty: 3
    topics: [angles]
    let: {a: 50, centre: 180 - a}
    vary: {a: [42, 44, 45, 48, 50, 52, 55, 58]}
    text: >
      Trois droites se coupent au centre de cette hélice. Le dessin n'est pas à l'échelle.

      Quelle est la somme des quatre angles marqués en bas ?
    figure:
      kind: drawing
      height: 34
      points:
        {O: [0, 0], A: [3.8, 8.16], B: [-4.23, 9.06], C: [-15, 0], D: [-3.8, -8.16], E: [3.8, -8.16], F: [13, 0]}
      polygons: [O A B, O C D, O E F]
      angles: [{points: A O B, label: "{a}°"}, O C D, C D O, O E F, E F O]
    answer: 230
    unit: degrés
    reward: {strength: 1}
    hint: Aucun des quatre ne peut être trouvé seul. Que font ensemble les trois angles du centre ?
    explanation: >
      Grâce aux angles opposés par le sommet, les trois angles du centre font un angle plat. Ceux des deux triangles du
      bas font donc {centre}°. Sur les 360° de ces deux triangles, il reste 360° - {centre}° = {answer}°.
    proof:
      unknowns: {boc: positive, cod: positive, eof: positive, c: positive, d: positive, e: positive, f: positive}
      given:
        - a + boc + cod = 180
        - boc = eof
        - cod + c + d = 180
        - eof + e + f = 180
      find: c + d + e + f
