# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1211
    level: 1
    title: Les sacs d'or
    picture: 🪙
    strand: arithmetic
    family: chart-without-scale
    ages: [8, 9]
    difficulty: 3
    topics: [data, multiplication]
    let: {u: 4, b: 2, k: 2, a: b + 2 * k, c: 5, don: k * u, cases: 2 * k}
    vary: {u: 2..10, b: 1..3, c: 3..7}
    keep: ["distinct(a, b, c, cases)"]
    text: >
      Tous les sacs sont pareils. Si Noé donnait {don} écus à Lou, ils seraient à égalité.

      Combien d'écus a Éva ?
    figure: {kind: chart, shape: pictogram, values: [a, b, c], names: [Noé, Lou, Éva], step: 1, symbol: 💰, height: 26}
    answer: 20
    unit: écus
    reward: {strength: 2, agility: 2}
    hint: Combien de sacs Noé doit-il donner à Lou ? Attention, quand l'un perd, l'autre gagne.
    explanation: >
      Noé a {cases} sacs de plus que Lou : il suffit qu'il en donne {k}. Un sac contient donc {don} ÷ {k} = {u} écus.
      Éva en a {c} × {u} = {answer}.
    proof:
      unknowns: {sac: positive}
      given: ["cell(figure, 1, 1) * sac - don = cell(figure, 1, 2) * sac + don"]
      find: cell(figure, 1, 3) * sac

  - number: 1732
    level: 1
    title: Le graphique rongé
    picture: 🐭
    strand: arithmetic
    family: chart-without-scale
    ages: [10, 11]
    difficulty: 3
    topics: [data, proportion]
    let: {u: 5, a: 2, b: 6, c: 4, cases: b - a, petit: cases * u, plus: c - a, surplus: plus * u}
    vary: {u: [2, 3, 4, 5, 10], b: 6..7, c: 3..6}
    keep: [c < b]
    text: >
      Le bas du graphique est déchiré. D'une ligne à l'autre, il y a {u} écus. Bao a deux fois autant d'écus qu'Ana.

      Combien en a Cléo ?
    figure: {kind: chart, values: [cases, 2 * cases, cases + plus], names: [Ana, Bao, Cléo], step: 1, numbers: false,
      torn_below: cases - 1.5, height: 36}
    answer: 30
    unit: écus
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Compare les écus d'Ana avec ce que Bao a de plus qu'elle.
    explanation: >
      Ce que Bao a en plus, c'est juste la fortune d'Ana : {cases} × {u} = {petit} écus.
      Cléo a {surplus} écus de plus qu'Ana, soit {petit} + {surplus} = {answer}.
    proof:
      unknowns: {caché: real}
      given: ["caché + cell(figure, 1, 2) * u = 2 * (caché + cell(figure, 1, 1) * u)"]
      find: caché + cell(figure, 1, 3) * u
