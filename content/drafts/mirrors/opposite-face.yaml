# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11042
    level: 1
    title: Le dé en carton
    picture: 📦
    strand: geometry
    family: opposite-face
    ages: [8, 10]
    difficulty: 1
    topics: [solids, space]
    let:
      lot: 8995
      patron: net("A B C D E F", lot)
      face: '"D"'
    vary: {lot: 1..9999, face: [A, B, C, D, E, F]}
    keep:
      - rows(patron) = 3
      - row_of(patron, face) != row_of(patron, answer)
      - column_of(patron, face) != column_of(patron, answer)
    text: >
      On plie ce patron pour faire un cube.

      Quelle est la seule face qui ne touche pas la face {face} ?
    figure: {kind: grid, cells: "{patron}", height: 32}
    kind: text
    answer: A
    reward: {strength: 1}
    hint: >
      Sur le patron, deux cases alignées, séparées par une seule case, se retrouvent l'une en face de l'autre.
    explanation: >
      Une face touche toutes les autres, sauf celle d'en face. Il y a trois paires de faces opposées : en trouvant les
      plus faciles, on obtient la dernière. En face de {face}, il y a {answer}.
    proof: {find: "opposite(cube_of(figure), face)"}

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
      On plie ces patrons. Sur un seul cube, les deux faces noires ne se touchent pas.

      Quel est son patron ?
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
      Deux faces qui ne se touchent pas sont l'une en face de l'autre. C'est le cas seulement sur le patron {answer}. Sur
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
      On plie ces patrons. Sur un seul cube, les trois faces noires ont un sommet commun.

      Quel est son patron ?
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}", height: 18}
      - {kind: grid, cells: "{f1}", height: 18}
      - {kind: grid, cells: "{f2}", height: 18}
      - {kind: grid, cells: "{f3}", height: 18}
    answer: A
    reward: {strength: 1}
    hint: >
      Quelles faces d'un cube n'ont aucun sommet en commun ? Cherche-les pour éliminer des patrons.
    explanation: >
      Trois faces ont un sommet commun quand il n'y a pas deux faces opposées parmi elles. Trois patrons ont deux faces
      noires opposées. Il reste le patron {answer}.
    proof: {given: ['can_show(cube_of(choice), "## ## ##")'], find: choice}
