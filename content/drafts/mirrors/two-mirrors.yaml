# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11051
    level: 2
    title: La puce acrobate
    picture: 🤸
    strand: geometry
    family: two-mirrors
    ages: [12, 13]
    difficulty: 2
    topics: [symmetry, patterns]
    let: {d: 5, n: 10, départ: 3, double: 2 * d, paires: n / 2}
    vary: {d: 4..9, n: 8..20 step 2, départ: 2..3}
    text: >
      Une puce saute par-dessus A, et retombe à la même distance de l'autre côté. Elle fait de même avec B, puis A, puis
      B…

      Après {n} sauts, à quelle distance est-elle de son départ ?
    figure:
      kind: drawing
      height: 18
      points: {G: [-5, 0], P: [-départ, 0], A: [0, 0], B: [d, 0], D: [d + 4, 0]}
      segments: [G D]
      dots: P A B
      labels: [{label: puce, at: [-départ, 1.2]}, {label: A, at: [0, 1.2]}, {label: B, at: [d, 1.2]}]
      lengths: [{points: A B, label: "{d} cm"}]
    answer: 50
    unit: cm
    reward: {strength: 1}
    hint: >
      Choisis un départ, et fais deux sauts. Recommence avec un autre départ.
    explanation: >
      D'où qu'elle parte, un saut par-dessus A puis un saut par-dessus B la font avancer du double de la distance AB, soit
      {double} cm. Elle le fait {paires} fois : {paires} × {double} = {answer} cm.
    proof:
      start: {x: -départ, sauts: 0}
      moves:
        - {if: sauts mod 2 = 0, set: {x: -x, sauts: sauts + 1}}
        - {if: sauts mod 2 = 1, set: {x: 2 * d - x, sauts: sauts + 1}}
      until: sauts = n
      find: abs(x + départ)

  - number: 11052
    level: 3
    title: Le détour de la licorne
    picture: 🦄
    strand: geometry
    family: two-mirrors
    ages: [14, 16]
    difficulty: 2
    topics: [length, symmetry]
    let:
      i: 1
      h: cell("6 5 9 8 12 15 10", 1, i)
      a: 2
      d: cell("8 12 12 15 16 20 24", 1, i)
      b: h - a
    vary: {i: 1..7, a: 2..h - 2}
    keep: [a != b, "6 * min(a, b) >= d"]
    text: >
      La licorne part de L, boit à la rivière, où elle veut, puis rentre à sa grotte G.

      Quelle est la longueur du plus court trajet ?
    figure:
      kind: drawing
      height: 36
      points: {L: [0, a], G: [d, b], P: [0, 0], Q: [d, 0]}
      segments: [P Q, {points: L P, dashed: true, label: "{a} km"}, {points: G Q, dashed: true, label: "{b} km"}]
      angles: [{points: L P Q, right: true}, {points: P Q G, right: true}]
      lengths: [{points: P Q, label: "rivière : {d} km"}]
      names: L G
      dots: L G
    answer: 10
    unit: km
    reward: {strength: 1}
    hint: >
      Et si la grotte était de l'autre côté de la rivière, à la place de son reflet ?
    explanation: >
      Aller à G ou à son reflet dans la rivière, c'est aussi long. Vers le reflet, le plus court est la ligne droite :
      l'hypoténuse d'un triangle rectangle de côtés {d} km et {a} + {b} = {h} km. Elle mesure {answer} km.
    proof:
      # The banks are tried at steps that include the point where both legs make the same angle.
      unknowns: {k: 0..h}
      minimum: sqrt(a ^ 2 + (k * d / h) ^ 2) + sqrt(b ^ 2 + (d - k * d / h) ^ 2)
