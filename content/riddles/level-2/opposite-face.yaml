# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2211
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
      - {kind: grid, cells: "{bonne}", height: 18}
      - {kind: grid, cells: "{f2}", height: 18}
      - {kind: grid, cells: "{f3}", height: 18}
      - {kind: grid, cells: "{f1}", height: 18}
    answer: A
    reward: {strength: 2}
    hint: >
      Quelles faces d'un cube n'ont aucun sommet en commun ? Cherche-les pour éliminer des cartons.
    explanation: >
      Trois faces ont un sommet commun quand il n'y a pas deux faces opposées parmi elles. Trois cartons ont deux faces
      noires opposées. Il reste le carton {answer}.
    proof: {given: ['can_show(cube_of(choice), "## ## ##")'], find: choice}
