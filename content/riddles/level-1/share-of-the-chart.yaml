# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1311
    level: 1
    title: La chasse aux escargots
    picture: 🐌
    strand: fractions
    family: share-of-the-chart
    ages: [8, 10]
    difficulty: 2
    topics: [data, fractions]
    let: {u: 2, x: 2, y: 4, a: x * u, b: y * u}
    vary: {u: [1, 2, 5], x: 1..5, y: 1..5}
    keep: [x != y]
    text: >
      Deux barres trop hautes sont déchirées. Zoé a trouvé la moitié de tous les escargots.

      Combien en a-t-elle de plus que Max ?
    figure:
      {kind: chart, values: [a, 6 * u, b, a + b + 6 * u], to: 5 * u, names: [Ali, Max, Léa, Zoé], step: u, height: 28,
        torn: [2, 4]}
    answer: 12
    unit: escargots
    reward: {strength: 2}
    hint: Qui a trouvé l'autre moitié ? Imagine leurs barres empilées.
    explanation: >
      Zoé en a autant que Max, Ali et Léa ensemble. Ce qu'elle a de plus que Max, c'est donc la part d'Ali et de Léa :
      {a} + {b} = {answer} escargots.
    proof:
      unknowns: {zoé: positive, ceux_de_max: positive}
      given: ["zoé = (cell(figure, 1, 1) + ceux_de_max + cell(figure, 1, 3) + zoé) / 2"]
      find: zoé - ceux_de_max
