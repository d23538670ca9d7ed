# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13015
    level: 1
    title: Le loup et le lapin
    picture: 🐺
    strand: logic
    family: bottleneck
    ages: [8, 9]
    difficulty: 2
    topics: [space, logic]
    let:
      lot: 416
      t: 2
      v: 0
      modèle: >-
        if(t = 1, ". . ## . . ## . x . | 🐺 . o . . . . ## . | . ## . ## ## x ## . 🐰 | ## . . x x . x . ##", if(t = 2, ".
        x . . x . ## . . | 🐺 ## x ## ## . o . 🐰 | . x . ## ## . . ## ## | . ## . . x . . . .", if(t = 3, ". x . . . x .
        ## ## | 🐺 ## . . . ## o . 🐰 | . . ## ## x ## x ## ## | . . . . . x . . .", ". ## . . x . . x . | 🐺 . o . ## . .
        ## . | . . ## . x . ## ## 🐰 | . ## ## . ## . x x .")))
      lettres: shuffle("A B C D E F", lot)
      clé: cell(lettres, 1, 6)
      plan: replace(deal(if(v = 0, modèle, flip(modèle)), "x", lettres), "o", clé)
    vary: {lot: 1..9999, t: 1..4, v: 0..1}
    text: >
      Le loup évite les cases noires et ne va jamais en diagonale. Pour sauver le lapin, tu noircis une seule case.

      Quelle lettre choisis-tu ?
    figure: {kind: grid, cells: "{plan}", height: 30}
    kind: text
    answer: D
    accept: ["la lettre {answer}", "le {answer}", "la case {answer}"]
    reward: {strength: 1}
    hint: Les cases noires forment presque un mur, même en biais. Où est le trou ?
    explanation: >
      Tous les chemins du loup passent par la case {answer} : c'est le seul trou dans un mur de cases noires. Les autres
      lettres se contournent.
    proof:
      unknowns: {lettre: [A, B, C, D, E, F]}
      given:
        - cells(flood(replace(figure, lettre, "##"), "🐺"), "🐰") = 1
      find: lettre

  - number: 13050
    level: 2
    title: Les tuyaux du dragon
    picture: 🚰
    strand: logic
    family: bottleneck
    ages: [12, 13]
    difficulty: 1
    topics: [logic, space]
    let: {ac: 2, ab: 2, sb: 6, débit: ac + ab + sb, sa: 6, bd: 11, ct: 6, dt: 13, cd: 3}
    vary:
      ac: 2..5
      ab: 1..3
      sb: 2..7
      sa: ac + ab + 1..ac + ab + 4
      bd: ab + sb + 1..ab + sb + 3
      ct: ac + 1..ac + 4
      dt: bd..bd + 2
      cd: 1..4
    text: >
      Chaque tuyau laisse passer au plus le nombre de litres indiqué par minute, dans le sens de sa flèche.

      Combien de litres le dragon peut-il recevoir par minute, au maximum ?
    figure:
      kind: network
      nodes:
        S: {at: [0, 1.2], label: 🚰}
        A: {at: [2.3, 2.4], label: ""}
        B: {at: [2.3, 0], label: ""}
        C: {at: [5, 2.4], label: ""}
        D: {at: [5, 0], label: ""}
        T: {at: [7.3, 1.2], label: 🐉}
      edges:
        - {nodes: S A, label: "{sa}", arrow: true}
        - {nodes: S B, label: "{sb}", arrow: true}
        - {nodes: A B, label: "{ab}", arrow: true}
        - {nodes: A C, label: "{ac}", arrow: true}
        - {nodes: B D, label: "{bd}", arrow: true}
        - {nodes: C D, label: "{cd}", arrow: true}
        - {nodes: C T, label: "{ct}", arrow: true}
        - {nodes: D T, label: "{dt}", arrow: true}
    answer: 10
    unit: L
    reward: {strength: 1}
    hint: Quels tuyaux étroits suffirait-il de boucher pour couper toute l'eau ?
    explanation: >
      Toute l'eau passe par l'un de trois tuyaux : celui du haut au milieu, le vertical de gauche ou le premier du bas.
      Ils laissent passer {ac} + {ab} + {sb} = {answer} litres, et les autres sont assez larges.
    proof:
      unknowns: {e_sa: 0..sa, e_sb: 0..sb, e_ab: 0..ab, e_ac: 0..ac, e_bd: 0..bd, e_cd: 0..cd, e_ct: 0..ct, e_dt: 0..dt}
      given:
        - e_sa = e_ab + e_ac
        - e_sb + e_ab = e_bd
        - e_ac = e_cd + e_ct
        - e_bd + e_cd = e_dt
      firm: [e_sa, e_sb, e_ab, e_ac, e_bd, e_cd, e_ct, e_dt]
      maximum: e_ct + e_dt
