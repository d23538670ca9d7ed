# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2334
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
      pile: overlay(overlay(plaque, turn(plaque, 1)), overlay(turn(plaque, 2), turn(plaque, 3)))
      centre: if(cell(plaque, 3, 3) = ".", 1, 0)
      teinte: if(centre, "blanc", "noir")
      libres: (cells(pile, ".") - centre) / 4
    vary: {lot: 1..9999, k: 4..7}
    keep: [answer > 1, answer != 25 - 4 * k]
    text: >
      On empile quatre plaques transparentes pareilles à celle-ci. Chacune est tournée d'un quart de tour de plus que la
      précédente.

      Combien de cases laissent encore passer la lumière ?
    figure: {kind: grid, cells: "{plaque}", height: 28}
    answer: 12
    unit: case|cases
    reward: {strength: 1, agility: 1}
    hint: >
      En tournant, un coin passe par les quatre coins. Regroupe de même les autres cases.
    explanation: >
      À part le centre, les cases forment six groupes de quatre qui s'échangent en tournant. Une case noire bouche tout
      son groupe. Il reste {libres} {libres|groupe|groupes} sans case noire, et le centre est {teinte} : {libres} × 4 +
      {centre} = {answer}.
    proof:
      find: cells(overlay(overlay(figure, turn(figure, 1)), overlay(turn(figure, 2), turn(figure, 3))), ".")
