# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11019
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
      Iris superpose deux vitraux transparents identiques, puis fait pivoter celui du dessus d'un demi-tour.

      Que peut-elle voir ?
    kind: choice
    choices:
      - {kind: grid, cells: "{f1}", height: 17}
      - {kind: grid, cells: "{bonne}", height: 17}
      - {kind: grid, cells: "{f2}", height: 17}
      - {kind: grid, cells: "{f3}", height: 17}
    answer: B
    reward: {strength: 1}
    hint: >
      Imagine qu'Iris fasse faire un demi-tour aux deux vitraux ensemble. Que verrait-elle ?
    explanation: >
      Chaque case noire d'un vitrail a sa jumelle sur l'autre, à l'opposé du centre. Le résultat ne change donc pas quand
      on lui fait faire un demi-tour. Seul le dessin {answer} convient.
    proof:
      # If some plate gives a picture, then so does the picture itself, taken as a plate.
      given: ["overlay(turn(choice, 2), choice) = choice"]
      find: choice

  - number: 11020
    level: 2
    title: Les quatre pochoirs
    picture: 🎨
    strand: geometry
    family: twin-plates
    ages: [12, 13]
    difficulty: 2
    topics: [symmetry, counting]
    let:
      lot: 6527
      k: 4
      plaque: scatter(blank(5, 5), "##", k, lot)
    vary: {lot: 1..9999, k: 4..7}
    keep: [answer > 1, answer != 25 - 4 * k]
    text: >
      On empile quatre plaques transparentes pareilles à celle-ci. Chacune est tournée d'un quart de tour de plus que la
      précédente.

      Combien de cases laissent encore passer la lumière ?
    figure: {kind: grid, cells: "{plaque}", height: 28}
    answer: 12
    unit: case|cases
    reward: {strength: 1}
    hint: >
      En tournant, un coin passe par les quatre coins. Regroupe de même les autres cases.
    explanation: >
      À part le centre, les cases forment six groupes de quatre qui s'échangent en tournant. Une seule case noire suffit à
      boucher tout son groupe. Il reste les groupes sans case noire, et le centre s'il est blanc : {answer}
      {answer|case|cases}.
    proof:
      find: cells(overlay(overlay(figure, turn(figure, 1)), overlay(turn(figure, 2), turn(figure, 3))), ".")
