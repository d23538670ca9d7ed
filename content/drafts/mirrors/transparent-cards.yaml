# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11017
    level: 1
    title: La nuit du vampire
    picture: 🧛
    strand: geometry
    family: transparent-cards
    ages: [8, 9]
    difficulty: 2
    topics: [space, symmetry]
    let:
      lot: 77
      q: 3
      vitre: scatter(blank(3, 3), "##", 6, lot)
      inverse: replace(replace(replace(vitre, ".", "x"), "##", "."), "x", "##")
      bonne: turn(inverse, q)
      f1: scatter(blank(3, 3), "##", 3, lot + 1)
      f2: scatter(blank(3, 3), "##", 3, lot + 20000)
      f3: scatter(blank(3, 3), "##", 4, lot + 30000)
    vary: {lot: 1..9999, q: 1..3}
    keep: [bonne != inverse, "not same_shape(f1, f2)", "not same_shape(f1, inverse)", "not same_shape(f2, inverse)",
      "not same_shape(f1, mirror(inverse))", "not same_shape(f2, mirror(inverse))",
      'cells(overlay(mirror(f3), vitre), ".") * cells(overlay(flip(f3), vitre), ".") > 0',
      'cells(overlay(turn(mirror(f3), 1), vitre), ".") * cells(overlay(turn(flip(f3), 1), vitre), ".") > 0']
    text: >
      Le vampire pose une plaque transparente sur cette fenêtre. Il peut la tourner.

      Avec quelle plaque la fenêtre devient-elle toute noire ?
    figure: {kind: grid, cells: "{vitre}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{f1}"}
      - {kind: grid, cells: "{f2}"}
      - {kind: grid, cells: "{f3}"}
    answer: A
    reward: {strength: 1}
    hint: >
      Ne regarde que les cases blanches de la fenêtre. Sont-elles dans un coin, sur un côté, au centre ?
    explanation: >
      Les cases noires de la plaque doivent cacher les trois cases blanches de la fenêtre. Une fois tournée, la plaque
      {answer} a exactement leur dessin.
    proof:
      unknowns: {quarts: 0..3}
      firm: [quarts]
      given: ['cells(overlay(turn(choice, quarts), figure), ".") = 0']
      find: choice

  - number: 11038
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

  - number: 11018
    level: 1
    title: Les lunettes du dragon
    picture: 🕶️
    strand: geometry
    family: transparent-cards
    ages: [10, 11]
    difficulty: 1
    topics: [logic, addition]
    let:
      lot: 6527
      a: 8
      b: 9
      plus: 3
      une: scatter(blank(4, 4), "#", a, lot)
      deux: scatter(une, "#", plus, lot + 1)
      total: a + plus
    vary: {lot: 1..9999, a: 7..9, b: 6..10, plus: 2..5}
    keep: [2 <= b - plus < a, b != 2 * plus]
    text: >
      Sur ce verre, on en pose un autre, qui a {b} cases coloriées.

      Combien d'entre elles tombent sur une case déjà coloriée ?
    figure:
      kind: grid
      height: 30
      grids: [{cells: "{une}", caption: Premier verre}, {cells: "{deux}", caption: Les deux superposés}]
    answer: 6
    unit: cases
    reward: {strength: 1}
    hint: >
      Combien de cases coloriées le second verre a-t-il ajoutées ? Où sont passées les autres ?
    explanation: >
      On passe de {a} à {total} cases coloriées : le second verre n'en ajoute que {plus}. Ses autres cases tombent sur des
      cases déjà coloriées : {b} - {plus} = {answer}.
    proof:
      unknowns: {communes: 0..16, nouvelles: 0..16}
      given: [communes + nouvelles = b, area(figure_1) + nouvelles = area(figure_2)]
      find: communes

  - number: 11021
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
      Quand on superpose deux plaques magiques, noir sur blanc donne noir, mais noir sur noir donne blanc. Aucune n'est
      tournée.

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
    reward: {strength: 1}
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
