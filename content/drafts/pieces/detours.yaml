# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12007
    level: 1
    title: La fourmi fait un détour
    picture: 🐜
    strand: geometry
    family: detours
    ages: [8, 9]
    difficulty: 2
    topics: [length, shapes]
    let: {long: 12, a: 3, b: 7.5}
    vary: {long: 7..15, a: [2, 3, 3.5], b: [7, 7.5, 8]}
    keep: [b - a != a]
    text: >
      De A à B, le pointillé mesure {long} cm. La fourmi suit le trait plein, autour de trois carrés.

      Combien mesure son chemin ?
    figure:
      kind: drawing
      height: 26
      points: {A: [0, 0], C: [0, a], D: [a, a], F: [a, a - b], G: [b, a - b], I: [b, 10 - b], J: [10, 10 - b], B: [10, 0]}
      segments: [A C D F G I J B, {points: A B, dashed: true}]
      names: A B
      dots: A B
      description: >
        Trois carrés de tailles différentes se suivent le long de la ligne droite AB, qui mesure {long} cm. Le chemin suit
        trois côtés de chaque carré.
    answer: 36
    unit: cm
    reward: {strength: 1}
    hint: Pour un seul carré, compare le détour et le chemin tout droit.
    explanation: >
      Pour chaque carré, la fourmi suit 3 côtés au lieu d'un seul. Son chemin est donc le triple de la ligne droite. Il
      mesure 3 × {long} = {answer} cm.
    proof:
      unknowns: {x: positive, y: positive, z: positive}
      given: [x + y + z = long]
      find: (x + x + x) + (y + y + y) + (z + z + z)

  - number: 12008
    level: 1
    title: Par-dessus les monts
    picture: 🏔️
    strand: geometry
    family: detours
    ages: [10, 11]
    difficulty: 1
    topics: [length, shapes]
    let: {long: 17, a: 3, b: 8}
    vary: {long: 11..29, a: [2, 2.5, 3], b: [7, 7.5, 8]}
    text: >
      Ces trois montagnes sont des triangles équilatéraux. Le yéti va de A à B en suivant toutes les pentes.

      Combien de kilomètres parcourt-il ?
    figure:
      kind: drawing
      height: 26
      points:
        A: [0, 0]
        C: [a / 2, 0.866 * a]
        D: [a, 0]
        E: [(a + b) / 2, 0.866 * (b - a)]
        F: [b, 0]
        G: [(b + 10) / 2, 0.866 * (10 - b)]
        B: [10, 0]
      polygons: [{points: A C D, shaded: true}, {points: D E F, shaded: true}, {points: F G B, shaded: true}]
      lengths: [{points: A B, label: "{long} km"}]
      names: A B
      description: Trois triangles de tailles différentes se suivent sur le segment AB, qui mesure {long} km.
    answer: 34
    unit: km
    reward: {strength: 1}
    hint: Pour une seule montagne, compare la montée et la descente avec la base.
    explanation: >
      Sur chaque montagne, le yéti suit deux côtés, aussi longs l'un et l'autre que la base. Son chemin est donc le double
      de la ligne droite. Il mesure 2 × {long} = {answer} km.
    proof:
      unknowns: {x: positive, y: positive, z: positive}
      given: [x + y + z = long]
      find: (x + x) + (y + y) + (z + z)
