# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15038
    level: 1
    title: Les carreaux du palais
    picture: 🏰
    strand: fractions
    family: half-shaded
    ages: [8, 9]
    difficulty: 1
    topics: [fractions, area]
    let:
      lot: 1
      demis: 'shuffle("#/ /# #\ \# | #/ /# #\ \# | #/ /# #\ \#", lot)'
      trois: 'put(put(put(demis, 1, 1, "."), 1, 2, "."), 1, 3, ".")'
      bon: 'shuffle(put(put(trois, 1, 3, "#"), 1, 4, "#"), lot + 1)'
      presque: 'shuffle(put(demis, 1, 1, "#"), lot + 2)'
      pâle: 'shuffle(put(put(trois, 1, 4, "#"), 2, 1, "#"), lot + 3)'
      foncé: 'shuffle(put(put(demis, 1, 1, "."), 1, 2, "."), lot + 4)'
    vary: {lot: 1..9999}
    text: >
      Quel carrelage est colorié exactement à moitié ?
    kind: choice
    choices:
      - {kind: grid, cells: "{presque}"}
      - {kind: grid, cells: "{pâle}"}
      - {kind: grid, cells: "{bon}"}
      - {kind: grid, cells: "{foncé}"}
    answer: C
    reward: {strength: 1}
    hint: Les cases coupées en deux sont déjà coloriées à moitié. Regarde seulement les autres.
    explanation: >
      Les cases coupées en deux ne changent rien. Il faut autant de cases toutes coloriées que de cases toutes blanches :
      seul le carrelage {answer} en a deux de chaque.
    proof: {given: [2 * area(choice) = rows(choice) * columns(choice)], find: choice}
