# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2410
    level: 2
    title: L'encre qui s'efface
    picture: 🖋️
    strand: geometry
    family: transparent-cards
    ages: [12, 14]
    difficulty: 3
    topics: [logic, algorithms]
    let:
      lot: 6527
      plan: shuffle("p p q | q r r | s s s", lot)
      un: replace(replace(replace(replace(plan, "p", "##"), "q", "##"), "r", "."), "s", ".")
      deux: replace(replace(replace(replace(plan, "p", "##"), "q", "."), "r", "##"), "s", ".")
      bonne: replace(replace(replace(replace(plan, "p", "."), "q", "##"), "r", "##"), "s", ".")
      commun: replace(replace(replace(replace(plan, "p", "##"), "q", "."), "r", "."), "s", ".")
      inverse: replace(replace(replace(replace(plan, "p", "##"), "q", "."), "r", "."), "s", "##")
      union: overlay(un, deux)
    vary: {lot: 1..9999}
    text: >
      Un mage a trois plaques, qu'il superpose par deux sans les tourner. Deux cases pareilles donnent du blanc ; sinon,
      du noir.

      Que donnent les plaques 1 et 3 ?
    figure:
      kind: grid
      height: 20
      grids: [{cells: "{un}", caption: 1 et 2}, {cells: "{deux}", caption: 2 et 3}]
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{union}"}
      - {kind: grid, cells: "{commun}"}
      - {kind: grid, cells: "{inverse}"}
    answer: A
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: >
      Superpose les deux résultats. Combien de fois la plaque 2 est-elle alors dans la pile ?
    explanation: >
      En superposant les deux résultats, on empile les plaques 1, 2, 2 et 3. Les deux plaques 2 s'effacent l'une l'autre.
      Il reste les cases qui sont noires sur un seul des deux dessins : c'est le dessin {answer}.
    proof:
      # In each cell, plate 2 is black (1) or not (0); plates 1 and 3 follow from it and from the two pictures.
      unknowns: {k: 0..1}
      firm: [k]
      given:
        - (cell(choice, 1, 1) = "##") = (abs((cell(un, 1, 1) = "##") - k) != abs((cell(deux, 1, 1) = "##") - k))
        - (cell(choice, 1, 2) = "##") = (abs((cell(un, 1, 2) = "##") - k) != abs((cell(deux, 1, 2) = "##") - k))
        - (cell(choice, 1, 3) = "##") = (abs((cell(un, 1, 3) = "##") - k) != abs((cell(deux, 1, 3) = "##") - k))
        - (cell(choice, 2, 1) = "##") = (abs((cell(un, 2, 1) = "##") - k) != abs((cell(deux, 2, 1) = "##") - k))
        - (cell(choice, 2, 2) = "##") = (abs((cell(un, 2, 2) = "##") - k) != abs((cell(deux, 2, 2) = "##") - k))
        - (cell(choice, 2, 3) = "##") = (abs((cell(un, 2, 3) = "##") - k) != abs((cell(deux, 2, 3) = "##") - k))
        - (cell(choice, 3, 1) = "##") = (abs((cell(un, 3, 1) = "##") - k) != abs((cell(deux, 3, 1) = "##") - k))
        - (cell(choice, 3, 2) = "##") = (abs((cell(un, 3, 2) = "##") - k) != abs((cell(deux, 3, 2) = "##") - k))
        - (cell(choice, 3, 3) = "##") = (abs((cell(un, 3, 3) = "##") - k) != abs((cell(deux, 3, 3) = "##") - k))
      find: choice
