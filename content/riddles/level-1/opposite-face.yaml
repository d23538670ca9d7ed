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
      i: 1
      q: 0
      forme: 'if(i = 1, "_ # _ _ | # # # #", if(i = 2, "# _ _ _ | # # # #", if(i = 3, "# # _ _ | _ # # #", "# _ _ | # # # | # _ _")))'
      carton: deal(if(q mod 2, mirror(turn(forme, q - 1)), turn(forme, q)), "#", shuffle("A B C D E", lot))
      cadre: beside(beside(blank(rows(carton) + 2, 1), above(above(blank(1, columns(carton)), carton), blank(1, columns(carton)))), blank(rows(carton) + 2, 1))
      table: replace(cadre, ".", "_")
    vary: {lot: 1..9999, i: 1..4, q: 0..3}
    text: >
      On plie ce carton pour faire une boîte sans couvercle, ouverte vers le haut.

      Quelle case est le fond de la boîte ?
    figure: {kind: grid, cells: "{carton}", height: 28}
    kind: text
    answer: B
    reward: {strength: 1}
    hint: >
      Le fond n'est pas toujours au milieu. Quelles cases se retrouvent face à face ?
    explanation: >
      Les quatre murs de la boîte se font face, deux par deux. Le fond est la seule case qui n'a rien en face d'elle,
      puisqu'il n'y a pas de couvercle : c'est la case {answer}.
    proof:
      # Wherever a lid is added to close the cube, the bottom is opposite it.
      unknowns: {r: 1..rows(table), c: 1..columns(table)}
      firm: [r, c]
      given: ['cell(table, r, c) = "_" and is_net(put(table, r, c, "x"))']
      find: opposite(cube_of(put(table, r, c, "x")), "x")
