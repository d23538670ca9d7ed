# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11042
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

  - number: 11057
    level: 1
    title: Les deux taches fâchées
    picture: 🐞
    strand: geometry
    family: opposite-face
    ages: [10, 11]
    difficulty: 1
    topics: [solids, space]
    let:
      lot: 1615
      autre: 6869
      p: net("## a b c d e", lot)
      r: replace(p, opposite(cube_of(p), "##"), "##")
      bonne: replace(replace(replace(replace(replace(r, "a", "#"), "b", "#"), "c", "#"), "d", "#"), "e", "#")
      f1: 'net("## ## # # # #", autre)'
      f2: 'net("## ## # # # #", autre + 10000)'
      f3: 'net("## ## # # # #", autre + 20000)'
    vary: {lot: 1..9999, autre: 1..9999}
    keep:
      - pieces(replace(replace(f1, "#", "."), "##", "#")) + pieces(replace(replace(f2, "#", "."), "##", "#")) = 4
      - opposite(cube_of(f1), "##") != "##"
      - opposite(cube_of(f2), "##") != "##"
      - opposite(cube_of(f3), "##") != "##"
    text: >
      On plie ces cartons en cubes. Sur un seul, les deux faces noires ne se touchent pas.

      Quel est ce carton ?
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}", height: 18}
      - {kind: grid, cells: "{f1}", height: 18}
      - {kind: grid, cells: "{f2}", height: 18}
      - {kind: grid, cells: "{f3}", height: 18}
    answer: A
    reward: {strength: 1}
    hint: >
      Une face touche toutes les autres, sauf une. Laquelle ?
    explanation: >
      Deux faces qui ne se touchent pas sont l'une en face de l'autre. C'est le cas seulement sur le carton {answer}. Sur
      les autres, le pliage rapproche les faces noires, même si elles semblent éloignées.
    proof: {given: ['opposite(cube_of(choice), "##") = "##"'], find: choice}

  - number: 11058
    level: 2
    title: Le coin d'ombre
    picture: 🌑
    strand: geometry
    family: opposite-face
    ages: [12, 13]
    difficulty: 2
    topics: [solids, space]
    let:
      lot: 7937
      bonne: 'net("## ## ## # # #", lot)'
      f1: 'net("## ## ## # # #", lot + 10000)'
      f2: 'net("## ## ## # # #", lot + 20000)'
      f3: 'net("## ## ## # # #", lot + 30000)'
    vary: {lot: 1..9999}
    keep:
      - 'can_show(cube_of(bonne), "## ## ##")'
      - pieces(replace(replace(bonne, "#", "."), "##", "#")) > 1
      - 'not can_show(cube_of(f1), "## ## ##")'
      - 'not can_show(cube_of(f2), "## ## ##")'
      - 'not can_show(cube_of(f3), "## ## ##")'
    text: >
      On plie ces cartons en cubes. Sur un seul, les trois faces noires ont un sommet commun.

      Quel est ce carton ?
    kind: choice
    choices:
      - {kind: grid, cells: "{f1}", height: 18}
      - {kind: grid, cells: "{f2}", height: 18}
      - {kind: grid, cells: "{f3}", height: 18}
      - {kind: grid, cells: "{bonne}", height: 18}
    answer: D
    reward: {strength: 1}
    hint: >
      Quelles faces d'un cube n'ont aucun sommet en commun ? Cherche-les pour éliminer des cartons.
    explanation: >
      Trois faces ont un sommet commun quand il n'y a pas deux faces opposées parmi elles. Trois cartons ont deux faces
      noires opposées. Il reste le carton {answer}.
    proof: {given: ['can_show(cube_of(choice), "## ## ##")'], find: choice}
