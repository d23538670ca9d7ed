# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2214
    level: 2
    title: La plus grande voile
    picture: ⛵
    strand: geometry
    family: sliding-apex
    ages: [12, 13]
    difficulty: 1
    topics: [area, shapes]
    let:
      lot: 1
      t: 1
      u: 5 - t
      s: 0
      a: "beside(beside(u, t), s)"
      b: "beside(beside(3, 1), 5 - lot mod 2)"
      c: "beside(beside(2, 2), 3 + lot mod 2)"
      d: "beside(beside(1, 3), 2 + lot mod 2)"
    vary: {lot: 1..2, t: 1..2, s: 0..3}
    text: >
      Les quatre voiles ont la même hauteur. Les points sont régulièrement espacés.

      Quelle voile a la plus grande aire ?
    kind: choice
    choices:
      - kind: drawing
        height: 19
        value: a
        description: Une voile de {u} intervalles en bas et {t} en haut.
        points:
          B: ["cell(a, 1, 1)", 0.05]
          C: ["cell(a, 1, 3) + cell(a, 1, 2)", 3.95]
          D: ["cell(a, 1, 3)", 3.95]
          E: [0, 0]
          F: [1, 0]
          G: [2, 0]
          H: [3, 0]
          I: [4, 0]
          J: [5, 0]
          K: [6, 0]
          L: [0, 4]
          M: [1, 4]
          N: [2, 4]
          O: [3, 4]
          P: [4, 4]
          Q: [5, 4]
          R: [6, 4]
        polygons: [{points: E B C D, shaded: true}]
        dots: E F G H I J K L M N O P Q R
      - kind: drawing
        height: 19
        value: c
        description: Une voile de 2 intervalles en bas et 2 en haut.
        points:
          B: ["cell(c, 1, 1)", 0.05]
          C: ["cell(c, 1, 3) + cell(c, 1, 2)", 3.95]
          D: ["cell(c, 1, 3)", 3.95]
          E: [0, 0]
          F: [1, 0]
          G: [2, 0]
          H: [3, 0]
          I: [4, 0]
          J: [5, 0]
          K: [6, 0]
          L: [0, 4]
          M: [1, 4]
          N: [2, 4]
          O: [3, 4]
          P: [4, 4]
          Q: [5, 4]
          R: [6, 4]
        polygons: [{points: E B C D, shaded: true}]
        dots: E F G H I J K L M N O P Q R
      - kind: drawing
        height: 19
        value: d
        description: Une voile de 1 intervalle en bas et 3 en haut.
        points:
          B: ["cell(d, 1, 1)", 0.05]
          C: ["cell(d, 1, 3) + cell(d, 1, 2)", 3.95]
          D: ["cell(d, 1, 3)", 3.95]
          E: [0, 0]
          F: [1, 0]
          G: [2, 0]
          H: [3, 0]
          I: [4, 0]
          J: [5, 0]
          K: [6, 0]
          L: [0, 4]
          M: [1, 4]
          N: [2, 4]
          O: [3, 4]
          P: [4, 4]
          Q: [5, 4]
          R: [6, 4]
        polygons: [{points: E B C D, shaded: true}]
        dots: E F G H I J K L M N O P Q R
      - kind: drawing
        height: 19
        value: b
        description: Une voile de 3 intervalles en bas et 1 en haut.
        points:
          B: ["cell(b, 1, 1)", 0.05]
          C: ["cell(b, 1, 3) + cell(b, 1, 2)", 3.95]
          D: ["cell(b, 1, 3)", 3.95]
          E: [0, 0]
          F: [1, 0]
          G: [2, 0]
          H: [3, 0]
          I: [4, 0]
          J: [5, 0]
          K: [6, 0]
          L: [0, 4]
          M: [1, 4]
          N: [2, 4]
          O: [3, 4]
          P: [4, 4]
          Q: [5, 4]
          R: [6, 4]
        polygons: [{points: E B C D, shaded: true}]
        dots: E F G H I J K L M N O P Q R
    answer: A
    reward: {intelligence: 1}
    hint: Pencher une voile ne change pas son aire. Quelles longueurs comptent vraiment ?
    explanation: >
      Une diagonale coupe une voile en triangles de même hauteur. Son aire ne dépend donc que du total de ses bords du
      haut et du bas. Il fait 5 intervalles pour {answer}, et 4 pour les autres.
    proof:
      # A sail is its lower side, its upper side and its slant.
      unknowns: {aire: 1..99}
      given:
        - aire = (cell(choice, 1, 1) + cell(choice, 1, 2)) * 4 / 2
        - aire >= (cell(a, 1, 1) + cell(a, 1, 2)) * 4 / 2
        - aire >= (cell(b, 1, 1) + cell(b, 1, 2)) * 4 / 2
        - aire >= (cell(c, 1, 1) + cell(c, 1, 2)) * 4 / 2
        - aire >= (cell(d, 1, 1) + cell(d, 1, 2)) * 4 / 2
      find: choice

  - number: 2447
    level: 2
    title: La pointe de lance
    picture: 🗡️
    strand: geometry
    family: sliding-apex
    ages: [12, 13]
    difficulty: 3
    topics: [area, shapes]
    let: {c: 6, carré: c * c}
    vary: {c: 4..18 step 2}
    text: >
      Deux carrés sont posés côte à côte. On ne connaît que le côté du petit.

      Quelle est l'aire du triangle colorié ?
    figure:
      kind: drawing
      height: 32
      points: {A: [0, 0], B: [5, 0], C: [5, 5], D: [0, 5], E: [13, 0], F: [13, 8], G: [5, 8]}
      polygons: [{points: A C F, shaded: true}, A B C D, B E F G]
      lengths: [{points: A D, label: "{c} cm"}]
      description: >
        Un petit carré de {c} cm de côté, et un grand à sa droite. Le triangle a pour base la diagonale montante du petit,
        et pour pointe le coin en haut à droite du grand.
    answer: 18
    unit: cm²
    reward: {strength: 2, agility: 1}
    hint: Trace la diagonale du grand carré qui part de la pointe du triangle. Fais glisser la pointe dessus.
    explanation: >
      Les diagonales montantes des deux carrés sont parallèles. La pointe peut glisser jusqu'au pied du grand carré sans
      changer l'aire. Le triangle devient la moitié du petit carré, soit {carré} ÷ 2 = {answer} cm².
    proof:
      # The triangle's corners are (0, 0), (c, c) and (c + grand, grand).
      unknowns: {grand: positive}
      given: [grand > c]
      find: abs(c * grand - c * (c + grand)) / 2
