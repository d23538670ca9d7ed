# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15040
    level: 1
    title: La moitié du trésor
    picture: ⛏️
    strand: fractions
    family: share-of-the-chart
    ages: [8, 9]
    difficulty: 2
    topics: [data, fractions]
    let: {a: 1, b: 2, c: 2, s: a + b + c}
    vary: {a: 1..3, b: 1..3, c: 1..3}
    keep: [4 <= s <= 6]
    text: >
      Chaque barre montre l'or d'un nain. Sur quel graphique un nain a-t-il juste la moitié de tout l'or ?
    kind: choice
    choices:
      - {kind: chart, height: 19, values: [b + 1, 6, 3, c], step: 1, to: 6}
      - {kind: chart, height: 19, values: [a, s, b, c], step: 1, to: 6}
      - {kind: chart, height: 19, values: [c, a, s - 1, b], step: 1, to: 6}
      - {kind: chart, height: 19, values: [4, 2, 2, a + 1], step: 1, to: 6}
    answer: B
    reward: {strength: 1}
    hint: S'il en a la moitié, qui possède l'autre moitié ?
    explanation: >
      Avoir la moitié, c'est en avoir autant que tous les autres ensemble.
      Sur le graphique {answer}, les trois petites barres empilées égalent la grande : {a} + {b} + {c} = {s}.
    proof:
      unknowns: {nain: 1..4}
      given: ["2 * cell(choice, 1, nain) = sum(choice)"]
      find: choice

  - number: 15044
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
      Deux barres sont déchirées. Zoé a trouvé la moitié de tous les escargots.

      Combien en a-t-elle trouvé de plus que Max ?
    figure:
      {kind: chart, values: [a, 3 * u, b, a + b + 3 * u], to: 5 * u, names: [Ali, Max, Léa, Zoé], step: u, height: 32,
        torn: [2, 4]}
    answer: 12
    unit: escargots
    reward: {strength: 1}
    hint: Qui a trouvé l'autre moitié ? Imagine leurs barres empilées.
    explanation: >
      Zoé en a autant que Max, Ali et Léa ensemble. Ce qu'elle a de plus que Max, c'est donc la part d'Ali et de Léa :
      {a} + {b} = {answer} escargots.
    proof:
      unknowns: {zoé: positive, ceux_de_max: positive}
      given: ["zoé = (cell(figure, 1, 1) + ceux_de_max + cell(figure, 1, 3) + zoé) / 2"]
      find: zoé - ceux_de_max
