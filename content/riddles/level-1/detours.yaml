# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1217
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
    keep: ["distinct(a, b - a, 10 - b)"]
    text: >
      Le chemin de la fourmi forme trois carrés avec le pointillé. De A à B, le pointillé mesure {long} cm.

      Combien mesure le chemin ?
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
    reward: {intelligence: 1, agility: 1}
    hint: Pour un seul carré, compare le détour et le chemin tout droit.
    explanation: >
      Pour chaque carré, la fourmi suit 3 côtés au lieu d'un seul. Son chemin est donc le triple de la ligne droite. Il
      mesure 3 × {long} = {answer} cm.
    proof:
      unknowns: {x: positive, y: positive, z: positive}
      given: [x + y + z = long]
      find: (x + x + x) + (y + y + y) + (z + z + z)

  - number: 1736
    level: 1
    title: Par-dessus les monts
    picture: 🏔️
    strand: geometry
    family: detours
    ages: [10, 11]
    difficulty: 2
    topics: [length, shapes]
    let: {long: 17, a: 4.5, p: 2.5, b: 8.2, q: 6.6}
    vary: {long: 11..29, a: [4, 4.5], p: [2, 2.5], b: [8.2, 8.6]}
    text: >
      Ces trois montagnes sont des triangles équilatéraux. Le yéti va de A à B par les trois sommets, sur le trait plein.

      Quelle distance parcourt-il ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        C: [a / 2, 0.866 * a]
        D: [(a + p) / 2, 0.866 * (a - p)]
        E: [(p + b) / 2, 0.866 * (b - p)]
        F: [(b + q) / 2, 0.866 * (b - q)]
        G: [(q + 10) / 2, 0.866 * (10 - q)]
        B: [10, 0]
        H: [p, 0]
        I: [a, 0]
        J: [q, 0]
        K: [b, 0]
      segments: [A C D E F G B, {points: H D I, dashed: true}, {points: J F K, dashed: true}, {points: A B, dashed: true}]
      lengths: [{points: A B, label: "{long} km"}]
      names: A B
      description: >
        Trois triangles de tailles différentes se chevauchent sur le segment AB, qui mesure {long} km. Le chemin suit leur
        crête, sans redescendre jusqu'en bas.
    answer: 34
    unit: km
    reward: {intelligence: 1, agility: 2}
    hint: Mets toutes les montées bout à bout, puis toutes les descentes. Quelle montagne obtiens-tu ?
    explanation: >
      Bout à bout, les montées puis les descentes dessinent une seule grande montagne, de A à B. C'est un triangle
      équilatéral de {long} km de côté. Le yéti parcourt 2 × {long} = {answer} km.
    proof:
      # The mountains' sides are x, y and z. They overlap in equilateral triangles of sides u and v.
      unknowns: {x: positive, y: positive, z: positive, u: positive, v: positive}
      given: [x + y + z - u - v = long]
      find: x + (x - u) + (y - u) + (y - v) + (z - v) + z
