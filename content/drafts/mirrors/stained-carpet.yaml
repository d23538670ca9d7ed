# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11026
    level: 1
    title: La nappe tachée
    picture: ☕
    strand: geometry
    family: stained-carpet
    ages: [8, 9]
    difficulty: 1
    topics: [symmetry, addition]
    let:
      lot: 6527
      a: 4
      m: 2
      gauche: scatter(blank(4, 3), "(#)", a, lot)
      nappe: beside(beside(gauche, scatter(blank(4, 1), "(#)", m, lot)), replace(blank(4, 3), ".", "~~"))
    vary: {lot: 1..9999, a: 4..8, m: 1..3}
    text: >
      Cette nappe est symétrique : le pointillé est son axe. Du chocolat cache les ronds de droite.

      Combien a-t-elle de ronds en tout ?
    figure: {kind: grid, cells: "{nappe}", axes: [vertical], height: 30}
    answer: 10
    unit: ronds
    reward: {strength: 1}
    hint: >
      Tous les ronds que tu vois ont-ils un jumeau sous le chocolat ?
    explanation: >
      Les {a} ronds de gauche ont chacun un jumeau à droite. Un rond posé sur l'axe n'en a pas : on le compte une seule
      fois. Cela fait {a} + {a} + {m} = {answer} ronds.
    proof:
      find: cells(overlay(replace(figure, "~~", "."), mirror(replace(figure, "~~", "."))), "(#)")

  - number: 11064
    level: 1
    title: La cape pleine de boue
    picture: 🦸
    strand: geometry
    family: stained-carpet
    ages: [8, 10]
    difficulty: 2
    topics: [symmetry, addition]
    let:
      lot: 6527
      a: 9
      m: 5
      total: 2 * a + m
      paires: 2 * a
      cape: beside(scatter(blank(7, 3), "(#)", a, lot), replace(blank(7, 4), ".", "~~"))
    vary: {lot: 1..9999, a: 5..10, m: 1..7}
    text: >
      Cette cape a {total} ronds. Le pointillé est son axe de symétrie. La boue en cache une partie.

      Combien sont sur l'axe ?
    figure: {kind: grid, cells: "{cape}", axes: [vertical], height: 33}
    answer: 5
    unit: rond|ronds
    reward: {strength: 1}
    hint: >
      Combien de ronds y a-t-il à droite de l'axe ?
    explanation: >
      On voit {a} ronds à gauche de l'axe : il y en a autant à droite, soit {paires} pour les deux côtés. Les autres sont
      sur l'axe : {total} - {paires} = {answer}.
    proof:
      unknowns: {axe: 0..7, droite: 0..21}
      given: ['droite = cells(figure, "(#)")', 'cells(figure, "(#)") + axe + droite = total']
      find: axe
