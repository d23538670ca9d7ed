# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1344
    level: 1
    title: La boîte à bonbons
    picture: 🍬
    strand: geometry
    family: cube-net
    ages: [8, 10]
    difficulty: 2
    topics: [solids, space]
    let:
      lot: 6527
      k: 3
      q: 0
      forme: 'put("# _ _ _ _ | # # # # # | _ _ _ _ _", 3, k, "#")'
      carton: deal(if(q mod 2, mirror(turn(forme, q - 1)), turn(forme, q)), "#", shuffle("A B C D E F G", lot))
    vary: {lot: 1..9999, k: 2..4, q: 0..3}
    text: >
      Mila enlève une case de ce carton. Le reste, en un seul morceau, se plie en un cube fermé.

      Quelle case a-t-elle enlevée ?
    figure: {kind: grid, cells: "{carton}", height: 26}
    kind: text
    answer: F
    reward: {intelligence: 1, agility: 1}
    hint: >
      Combien de cases faut-il pour faire le tour d'un cube ?
    explanation: >
      Quatre cases font le tour du cube : dans la rangée de cinq, les deux bouts tombent l'un sur l'autre. Il faut en
      enlever un, mais l'un d'eux tient une autre case. Mila enlève donc la case {answer}.
    proof:
      unknowns: {case: [A, B, C, D, E, F, G]}
      given: ['is_net(replace(figure, case, "_"))']
      find: case

  - number: 1545
    level: 1
    title: Le ruban adhésif
    picture: 🎁
    strand: geometry
    family: cube-net
    ages: [10, 11]
    difficulty: 2
    topics: [solids, length]
    let: {lot: 6527, a: 3, patron: 'net("# # # # # #", lot)'}
    vary: {lot: 1..9999, a: 3..12}
    text: >
      On plie ce carton en un cube de {a} cm d'arête. On colle du ruban le long de chaque arête encore ouverte.

      Quelle longueur de ruban faut-il ?
    figure: {kind: grid, cells: "{patron}", height: 25}
    answer: 21
    unit: cm
    reward: {agility: 2}
    hint: >
      Combien d'arêtes un cube a-t-il ? Combien sont déjà fermées par un pli ?
    explanation: >
      Un cube a 12 arêtes, et 5 sont des plis du carton. Il en reste 7 à fermer, chacune avec deux bords du carton : 7 ×
      {a} = {answer} cm.
    proof:
      unknowns: {ouvertes: 0..12}
      given: [is_net(figure), 2 * ouvertes = perimeter(figure)]
      find: ouvertes * a
