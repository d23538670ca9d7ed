# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11056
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
      i: 1
      bonne: 'net("# # # # # #", lot)'
      même_côté: 'above(replace(scatter(blank(1, 4), "#", 2, lot), ".", "_"), "# # # #")'
      cinq: 'above(above(replace(scatter(blank(1, 3), "#", 1, lot), ".", "_"), "# # #"), "_ # _")'
      coude: 'turn(if(i mod 2, "# _ # | # # # | _ # _", "# # _ _ | _ # _ _ | _ # # #"), 2 * (i > 2))'
    vary: {lot: 1..9999, i: 1..4}
    text: >
      Mila plie un de ces cartons. Elle obtient un cube, fermé de tous les côtés.

      Quel carton a-t-elle plié ?
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}", height: 18}
      - {kind: grid, cells: "{même_côté}", height: 18}
      - {kind: grid, cells: "{cinq}", height: 18}
      - {kind: grid, cells: "{coude}", height: 18}
    answer: A
    reward: {strength: 1}
    hint: >
      Choisis une case pour le fond, et relève les autres. Y a-t-il un couvercle ? Deux cases au même endroit ?
    explanation: >
      Un carton n'a que cinq cases : il lui manque une face. Sur deux autres, deux cases arrivent au même endroit, et un
      côté reste ouvert. Seul le carton {answer} ferme le cube.
    proof: {given: [is_net(choice)], find: choice}

  - number: 11043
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
      On plie ce patron en un cube de {a} cm d'arête. On colle du ruban le long de chaque arête encore ouverte.

      Quelle longueur de ruban faut-il ?
    figure: {kind: grid, cells: "{patron}", height: 25}
    answer: 21
    unit: cm
    reward: {strength: 1}
    hint: >
      Combien d'arêtes un cube a-t-il ? Combien sont déjà fermées par un pli ?
    explanation: >
      Un cube a 12 arêtes, et 5 sont des plis du patron. Il en reste 7 à fermer, chacune avec deux bords du patron : 7 ×
      {a} = {answer} cm.
    proof:
      unknowns: {ouvertes: 0..12}
      given: [is_net(figure), 2 * ouvertes = perimeter(figure)]
      find: ouvertes * a
