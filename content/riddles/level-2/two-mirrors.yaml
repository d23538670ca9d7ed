# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2327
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
      description: >
        Sur une droite, de gauche à droite : la puce, le point A, puis le point B. De A à B, il y a {d} cm.
    answer: 50
    unit: cm
    reward: {intelligence: 2}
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
