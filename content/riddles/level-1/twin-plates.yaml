# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1716
    level: 1
    title: Les vitraux jumeaux
    picture: 👯
    strand: geometry
    family: twin-plates
    ages: [10, 12]
    difficulty: 3
    topics: [symmetry, shapes]
    let:
      lot: 77
      m: scatter(blank(4, 4), "##", 4, lot)
      p: scatter(blank(4, 4), "##", 4, lot + 1)
      r: scatter(blank(4, 4), "##", 4, lot + 2)
      s: scatter(blank(4, 4), "##", 4, lot + 3)
      bonne: overlay(m, turn(m, 2))
      f1: overlay(p, mirror(p))
      f2: overlay(r, flip(r))
      f3: overlay(s, turn(s, 1))
    vary: {lot: 1..9999}
    keep: [axes(bonne) = 0, 'cells(bonne, "##") >= 6']
    text: >
      Iris superpose deux vitraux transparents identiques. Sans le soulever, elle tourne celui du dessus d'un demi-tour.

      Que peut-elle voir ?
    kind: choice
    choices:
      - {kind: grid, cells: "{f1}", height: 17}
      - {kind: grid, cells: "{f2}", height: 17}
      - {kind: grid, cells: "{bonne}", height: 17}
      - {kind: grid, cells: "{f3}", height: 17}
    answer: C
    reward: {strength: 1, agility: 2}
    hint: >
      Imagine qu'Iris fasse faire un demi-tour aux deux vitraux ensemble. Que verrait-elle ?
    explanation: >
      Chaque case noire d'un vitrail a sa jumelle sur l'autre, à l'opposé du centre. Le résultat ne change donc pas quand
      on lui fait faire un demi-tour. Seul le dessin {answer} convient.
    proof:
      # If some plate gives a picture, then so does the picture itself, taken as a plate.
      given: ["overlay(turn(choice, 2), choice) = choice"]
      find: choice
