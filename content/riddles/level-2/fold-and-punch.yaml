# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2436
    level: 2
    title: Le flocon de papier
    picture: ❄️
    strand: geometry
    family: fold-and-punch
    ages: [12, 13]
    difficulty: 1
    topics: [symmetry, space]
    let:
      lot: 77
      m: scatter(blank(3, 3), "(#)", 2, lot)
      p: scatter(blank(3, 3), "(#)", 3, lot + 1)
      r: scatter(blank(3, 3), "(#)", 3, lot + 2)
      quart: overlay(m, turn(flip(m), 1))
      bonne: above(flip(unfold(quart)), unfold(quart))
      deux_axes: above(flip(unfold(p)), unfold(p))
      hélice: above(beside(turn(r, 2), turn(r, 3)), beside(turn(r, 1), r))
      diagonales: above(beside(turn(quart, 2), blank(3, 3)), beside(blank(3, 3), quart))
      biais: overlay(diagonales, put(put(blank(6, 6), 2, 5, "(#)"), 5, 2, "(#)"))
    vary: {lot: 1..9999}
    keep: ['cells(quart, "(#)") > 2']
    text: >
      On plie un carré en quatre, bord sur bord, puis en triangle, pli sur pli. On perce des trous.

      Que peut-on voir en dépliant ?
    kind: choice
    choices:
      - {kind: grid, cells: "{deux_axes}", height: 20}
      - {kind: grid, cells: "{hélice}", height: 20}
      - {kind: grid, cells: "{biais}", height: 20}
      - {kind: grid, cells: "{bonne}", height: 20}
    answer: D
    reward: {intelligence: 1, strength: 1}
    hint: >
      Dessine tous les plis sur le carré déplié. Que sont-ils pour les trous ?
    explanation: >
      Les plis sont les deux lignes du milieu et les deux diagonales. Les trous doivent être symétriques par rapport aux
      quatre à la fois. Seul le carré {answer} convient.
    proof: {given: [choice = mirror(choice), choice = flip(choice), "choice = turn(flip(choice), 1)"], find: choice}
