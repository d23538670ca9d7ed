# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16052
    level: 2
    title: L'étoile de travers
    picture: ✨
    strand: geometry
    family: crossing-lines
    ages: [12, 13]
    difficulty: 2
    topics: [angles, shapes]
    let: {a: 100, p: 180 - a, q: 120 - p}
    vary: {a: [94, 96, 98, 100, 102, 104, 105, 108]}
    text: >
      Deux triangles équilatéraux se croisent. Le dessin n'est pas à l'échelle. Combien mesure l'angle inconnu ?
    figure:
      kind: drawing
      height: 44
      points:
        {A: [9.85, -1.74], B: [-3.42, 9.40], C: [-6.43, -7.66], D: [8.66, 5.00],
         E: [-8.66, 5.00], F: [-0.00, -10.00], M: [6.43, 1.13], N: [-5.24, -0.92]}
      polygons: [A B C, D E F]
      angles: [{points: A M D, label: "{a}°"}, {points: E N C, label: "?"}]
    answer: 140
    unit: degrés
    reward: {strength: 1}
    hint: Compare les angles des six petits triangles, en passant de l'un à son voisin.
    explanation: >
      Un petit triangle voisin de l'angle donné a des angles de 60°, {p}° et {q}°. Grâce aux angles opposés par le
      sommet, les cinq autres aussi. Un creux sur deux mesure donc {a}°, et les autres, dont celui d'en face, 180° - {q}° =
      {answer}°.
    proof:
      # The three hollows that follow the given one. Between two hollows is a small triangle with a 60° tip.
      unknowns: {un: positive, deux: positive, trois: positive}
      given:
        - (180 - a) + 60 + (180 - un) = 180
        - (180 - un) + 60 + (180 - deux) = 180
        - (180 - deux) + 60 + (180 - trois) = 180
      find: trois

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
