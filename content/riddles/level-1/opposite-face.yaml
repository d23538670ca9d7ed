# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1719
    level: 1
    title: La boîte sans couvercle
    picture: 📦
    strand: geometry
    family: opposite-face
    ages: [8, 10]
    difficulty: 1
    topics: [solids, space]
    let:
      lot: 8995
      q: 0
      forme: '"# # _ _ | _ # # #"'
      carton: deal(turn(if(q < 4, forme, mirror(forme)), q), "#", shuffle("A B C D E", lot))
      cadre: beside(beside(blank(rows(carton) + 2, 1), above(above(blank(1, columns(carton)), carton), blank(1, columns(carton)))), blank(rows(carton) + 2, 1))
      table: replace(cadre, ".", "_")
    vary: {lot: 1..9999, q: 0..7}
    text: >
      On plie ce carton pour faire une boîte sans couvercle, ouverte vers le haut.

      Quelle case est le fond de la boîte ?
    figure: {kind: grid, cells: "{carton}", height: 28}
    kind: text
    answer: D
    reward: {strength: 1}
    hint: >
      Plie d'abord la rangée de trois cases. Lesquelles se retrouvent face à face ?
    explanation: >
      Les trois cases alignées font trois murs, et non un fond entre deux murs. La case {answer}, attachée à leur côté, se
      rabat dessous : c'est le fond. La dernière case se relève et fait le quatrième mur.
    proof:
      # Wherever a lid is added to close the cube, the bottom is opposite it.
      unknowns: {r: 1..rows(table), c: 1..columns(table)}
      firm: [r, c]
      given: ['cell(table, r, c) = "_" and is_net(put(table, r, c, "x"))']
      find: opposite(cube_of(put(table, r, c, "x")), "x")
