# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12053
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
    answer: D
    reward: {strength: 1}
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

  - number: 12061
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
    reward: {strength: 1}
    hint: Trace la diagonale du grand carré qui part de la pointe du triangle. Fais glisser la pointe dessus.
    explanation: >
      Les diagonales montantes des deux carrés sont parallèles. La pointe peut glisser jusqu'au pied du grand carré sans
      changer l'aire. Le triangle devient la moitié du petit carré, soit {carré} ÷ 2 = {answer} cm².
    proof:
      # The triangle's corners are (0, 0), (c, c) and (c + grand, grand).
      unknowns: {grand: positive}
      given: [grand > c]
      find: abs(c * grand - c * (c + grand)) / 2

  - number: 12073
    level: 3
    title: Le triangle qui s'étire
    picture: 🌀
    strand: geometry
    family: sliding-apex
    ages: [14, 16]
    difficulty: 3
    topics: [area, proportion]
    let: {t: 6, deux: 2 * t}
    vary: {t: 3..15}
    text: >
      On prolonge chaque côté du triangle colorié pour doubler sa longueur. Ce triangle a une aire de {t} cm².

      Quelle est l'aire du grand triangle ?
    figure:
      kind: drawing
      height: 32
      points: {A: [0, 0], B: [4, 0], C: [1, 2.4], D: [8, 0], E: [-2, 4.8], F: [-1, -2.4]}
      polygons: [D E F, {points: A B C, shaded: true}]
      segments:
        - {points: A B, ticks: 1}
        - {points: B D, ticks: 1}
        - {points: B C, ticks: 2}
        - {points: C E, ticks: 2}
        - {points: C A, ticks: 3}
        - {points: A F, ticks: 3}
      description: >
        Les trois côtés d'un triangle sont prolongés de leur longueur, en tournant dans le même sens. Les trois bouts
        forment un grand triangle.
    answer: 42
    unit: cm²
    reward: {strength: 1}
    hint: Pour chaque triangle blanc, cherche une base égale à un côté du triangle colorié. Compare les hauteurs.
    explanation: >
      Chaque triangle blanc a une base égale à un côté du triangle colorié, et une hauteur double. Il mesure donc {deux}
      cm². Le grand triangle mesure 3 × {deux} + {t} = {answer} cm².
    proof:
      # The small triangle's corners are (0, 0), (2, 0) and (x, t), so that its area is t.
      unknowns: {x: real, dx: real, ex: real, ey: real, fx: real, fy: real}
      given: [dx = 2 * 2, ex = 2 * x - 2, ey = 2 * t, fx = -x, fy = -t]
      find: ((ex - dx) * fy - (fx - dx) * ey) / 2
