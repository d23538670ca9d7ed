# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2315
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
      description: >
        Entre le robinet et le dragon, quatre raccords : deux en haut, deux en bas. Du robinet, un tuyau de {sa} va en
        haut à gauche, et un de {sb} en bas à gauche. Du raccord en haut à gauche, un tuyau de {ac} va en haut à droite,
        et un de {ab} en bas à gauche. De là, un tuyau de {bd} va en bas à droite. Du raccord en haut à droite, un tuyau
        de {ct} va au dragon, et un de {cd} en bas à droite. De là, un tuyau de {dt} va au dragon.
    answer: 10
    unit: L
    reward: {intelligence: 1}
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
