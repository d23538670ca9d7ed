# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1232
    level: 1
    title: Les carreaux du palais
    picture: 🏰
    strand: fractions
    family: half-shaded
    ages: [8, 9]
    difficulty: 2
    topics: [fractions, area]
    let:
      lot: 1
      k: 3
      pleines: 2
      blanches: pleines + 2 * k
      entières: pleines + blanches
      voulues: pleines + k
      demis: 24 - pleines - blanches
      quart: floor(demis / 4)
      fond: 'scatter(scatter(blank(4, 6), "#", pleines, lot), "#/", demis - 3 * quart, lot + 1)'
      sol: 'scatter(scatter(scatter(fond, "/#", quart, lot + 2), "#\", quart, lot + 3), "\#", quart, lot + 4)'
    vary: {lot: 1..9999, k: 1..7, pleines: 1..3}
    keep: [k != pleines, demis >= 8]
    text: >
      La reine veut un carrelage colorié exactement à moitié.

      Combien de cases toutes blanches faut-il encore colorier en entier ?
    figure: {kind: grid, cells: "{sol}", height: 32}
    answer: 3
    unit: case|cases
    reward: {intelligence: 1, agility: 2}
    hint: Les cases coupées en deux sont déjà coloriées à moitié. Regarde seulement les autres.
    explanation: >
      Les cases coupées en deux sont déjà coloriées à moitié. Il y a {entières} autres cases : il en faut la moitié en couleur,
      soit {voulues}. Il y en a déjà {pleines}, donc il en manque {voulues} - {pleines} = {answer}.
    proof:
      unknowns: {ajout: 0..24}
      given: ['ajout <= cells(figure, ".")', 2 * (area(figure) + ajout) = rows(figure) * columns(figure)]
      find: ajout
