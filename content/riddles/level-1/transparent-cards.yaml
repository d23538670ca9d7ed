# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1512
    level: 1
    title: Les ailes du papillon
    picture: 🦋
    strand: geometry
    family: transparent-cards
    ages: [8, 10]
    difficulty: 1
    topics: [symmetry, space]
    let:
      lot: 77
      aile: scatter(blank(3, 2), "##", 3, lot)
      inverse: replace(replace(replace(aile, ".", "x"), "##", "."), "x", "##")
      bonne: beside(aile, mirror(inverse))
      glissée: beside(aile, inverse)
      pareille: beside(aile, mirror(aile))
      autre: beside(inverse, scatter(blank(3, 2), "##", 4, lot + 1))
    vary: {lot: 1..9999}
    text: >
      On plie ces feuilles transparentes sur le pointillé.

      Laquelle paraît alors toute noire ?
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}", axes: [vertical], height: 20}
      - {kind: grid, cells: "{glissée}", axes: [vertical], height: 20}
      - {kind: grid, cells: "{pareille}", axes: [vertical], height: 20}
      - {kind: grid, cells: "{autre}", axes: [vertical], height: 20}
    answer: A
    reward: {strength: 1}
    hint: >
      Ne regarde que les cases blanches. Sur quoi chacune doit-elle tomber ?
    explanation: >
      Chaque case blanche doit tomber sur une case noire, à la même distance du pli. Sur la feuille {answer}, c'est
      toujours le cas. Sur les autres, deux cases blanches se rencontrent.
    proof: {given: ['cells(fold(choice), ".") = 0'], find: choice}
