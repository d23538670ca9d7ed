# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1206
    level: 1
    title: La nappe et la chèvre
    picture: 🐐
    strand: geometry
    family: stained-carpet
    ages: [8, 9]
    difficulty: 2
    topics: [symmetry, addition]
    let:
      lot: 6527
      a: 4
      plan: shuffle("p | q | . | .", lot)
      bord: replace(replace(plan, "p", "_"), "q", "_")
      loin: beside(scatter(blank(4, 2), "(#)", a - 1, lot), replace(replace(plan, "p", "(#)"), "q", "."))
      près: scatter(blank(4, 1), "(#)", 2, lot + 1)
      milieu: shuffle("⭐ | (#) | . | .", lot + 2)
      nappe: beside(beside(beside(loin, près), milieu), beside(près, bord))
    vary: {lot: 1..9999, a: 3..8}
    text: >
      Cette nappe avait un axe de symétrie vertical et une seule étoile. Une chèvre a mangé le bout de droite.

      Combien de ronds a-t-elle avalés ?
    figure: {kind: grid, cells: "{nappe}", height: 24}
    answer: 4
    unit: ronds
    reward: {strength: 2, agility: 1}
    hint: >
      L'étoile n'a pas de jumelle. Où passe donc l'axe de symétrie ?
    explanation: >
      L'étoile n'a pas de jumelle : l'axe passe par elle, de haut en bas. Les ronds de la colonne voisine ont encore leur
      jumeau. Plus à gauche, {answer} ronds ont perdu le leur.
    proof:
      unknowns: {axe: 1..7, r: 1..4, c: 1..7}
      firm: [axe, r, c]
      given:
        - 2 * axe - column_of(figure, "⭐") = column_of(figure, "⭐")
        - cell(figure, r, c) = "(#)"
        - cell(figure, r, 2 * axe - c) = "_"
      count: [r, c]

  - number: 1338
    level: 1
    title: La cape pleine de boue
    picture: 🦸
    strand: geometry
    family: stained-carpet
    ages: [8, 10]
    difficulty: 1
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
      Cette cape a {total} ronds, certains cachés par la boue. Le pointillé est son axe de symétrie.

      Combien sont sur l'axe ?
    figure: {kind: grid, cells: "{cape}", axes: [vertical], height: 33}
    answer: 5
    unit: rond|ronds
    reward: {intelligence: 1}
    hint: >
      Combien de ronds y a-t-il à droite de l'axe ?
    explanation: >
      On voit {a} ronds à gauche de l'axe : il y en a autant à droite, soit {paires} pour les deux côtés. Les autres sont
      sur l'axe : {total} - {paires} = {answer}.
    proof:
      unknowns: {axe: 0..7, droite: 0..21}
      given: ['droite = cells(figure, "(#)")', 'cells(figure, "(#)") + axe + droite = total']
      find: axe
