# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2236
    level: 2
    title: Sans lever le crayon
    picture: ✏️
    strand: logic
    family: one-stroke
    ages: [12, 13]
    difficulty: 1
    topics: [space, logic]
    let:
      lot: 7438
      t: 1
      q: 2
      modèle: >-
        if(t = 1, "# # _ | _ # # | _ _ #", if(t = 2, "_ # _ | # # # | _ # _", if(t = 3, "_ # # | # # _ | _ # _", if(t =
        4, "# # _ | # # # | _ # #", "# # _ | # # # | _ # _"))))
      bonne: replace(turn(modèle, q), "#", ".")
      piège_1: replace(replace(trim(shape(4, 3, 3, lot)), ".", "_"), "#", ".")
      piège_2: replace(replace(trim(shape(5, 3, 3, lot + 1)), ".", "_"), "#", ".")
      piège_3: replace(replace(trim(shape(6, 3, 3, lot + 2)), ".", "_"), "#", ".")
    vary: {lot: 1..9999, t: 1..5, q: 0..3}
    keep:
      - strokes(bonne) = 1
      - min(strokes(piège_1), strokes(piège_2), strokes(piège_3)) > 1
    text: >
      Quel dessin peux-tu tracer en entier, sans lever le crayon ni repasser sur un trait ?
    kind: choice
    choices:
      - {kind: grid, cells: "{piège_1}"}
      - {kind: grid, cells: "{piège_3}"}
      - {kind: grid, cells: "{piège_2}"}
      - {kind: grid, cells: "{bonne}"}
    answer: D
    reward: {agility: 1}
    hint: Cherche les points où se rencontrent exactement trois traits.
    explanation: >
      Chaque passage par un point use deux traits. Un point où trois traits se rencontrent doit donc être le début ou la
      fin du tracé. Seul le dessin {answer} n'a pas plus de deux points de cette sorte.
    proof:
      given:
        - strokes(choice) = 1
      find: choice

  - number: 2319
    level: 2
    title: Le balayeur pressé
    picture: 🧹
    strand: logic
    family: one-stroke
    ages: [12, 13]
    difficulty: 3
    topics: [space, length, logic]
    let: {pq: 2, ps: 1, st: 4, qr: 4, ru: 4, tu: 4, détour: pq + ps + st, qt: 9, total: détour + qr + ru + tu + qt}
    vary: {pq: 1..4, ps: 1..4, st: 2..5, qr: 3..7, ru: 2..6, tu: 3..7, qt: détour + 1..détour + 4}
    keep:
      - qr + ru + tu > qt
    text: >
      Le balayeur doit parcourir chaque rue en entier, puis revenir à son départ. Il peut repasser par une rue. Ce plan,
      en kilomètres, n'est pas à l'échelle.

      Quelle distance parcourt-il, au minimum ?
    figure:
      kind: network
      nodes:
        P: {at: [0, 2], label: ""}
        Q: {at: [3, 2], label: ""}
        R: {at: [6, 2], label: ""}
        S: {at: [0, 0], label: ""}
        T: {at: [3, 0], label: ""}
        U: {at: [6, 0], label: 🧹}
      edges:
        - {nodes: P Q, label: "{pq}"}
        - {nodes: Q R, label: "{qr}"}
        - {nodes: P S, label: "{ps}"}
        - {nodes: S T, label: "{st}"}
        - {nodes: T U, label: "{tu}"}
        - {nodes: R U, label: "{ru}"}
        - {nodes: Q T, label: "{qt}"}
      description: >
        Sept rues entourent deux pâtés de maisons, côte à côte. Autour de celui de gauche : {pq} en haut, {ps} à gauche
        et {st} en bas. Autour de celui de droite : {qr} en haut, {ru} à droite et {tu} en bas. La rue qui les sépare
        mesure {qt}. Le balayeur est au coin en bas à droite.
    answer: 35
    unit: km
    reward: {intelligence: 3, strength: 1}
    hint: À deux carrefours, il devra reprendre une rue déjà balayée. Lesquels ?
    explanation: >
      Les rues font {total} km. Les deux carrefours à trois rues l'obligent à refaire un trajet de l'un à l'autre. Le
      plus court n'est pas la rue directe, mais {pq} + {ps} + {st} = {détour} km : en tout, {answer} km.
    proof:
      # How many times each street is taken: a round leaves each crossing as often as it reaches it.
      unknowns: {n_pq: 1..3, n_qr: 1..3, n_ps: 1..3, n_st: 1..3, n_tu: 1..3, n_ru: 1..3, n_qt: 1..3}
      given:
        - (n_pq + n_ps) mod 2 = 0
        - (n_pq + n_qr + n_qt) mod 2 = 0
        - (n_qr + n_ru) mod 2 = 0
        - (n_ps + n_st) mod 2 = 0
        - (n_st + n_tu + n_qt) mod 2 = 0
        - (n_tu + n_ru) mod 2 = 0
      firm: [n_pq, n_qr, n_ps, n_st, n_tu, n_ru, n_qt]
      minimum: n_pq * pq + n_qr * qr + n_ps * ps + n_st * st + n_tu * tu + n_ru * ru + n_qt * qt
