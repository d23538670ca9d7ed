# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1542
    level: 1
    title: Le trésor sur la balance
    picture: 💰
    strand: measure
    family: worth-its-weight
    ages: [10, 11]
    difficulty: 3
    topics: [mass, money, decimals]
    let: {u: 1.5, valeur: 40, a: 2 * u, b: 5 * u, tout: valeur * u}
    vary: {u: [1.5, 2.5], valeur: [22, 24, 28, 30, 32, 36, 40, 44, 48, 60]}
    text: >
      Une pièce de 2 écus pèse {a} g. Une pièce de 5 écus pèse {b} g. Un tas de ces pièces, mélangées, pèse {tout} g.

      Combien d'écus vaut ce tas ?
    answer: 40
    unit: écu|écus
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Combien pèse un écu, dans chaque sorte de pièce ?
    explanation: >
      Dans les deux sortes de pièces, chaque écu pèse {u} g. Peu importe donc le mélange : le tas vaut {tout} ÷ {u} =
      {answer} écus.
    proof:
      unknowns: {petites: 1..50, grosses: 1..50}
      given: [a * petites + b * grosses = tout]
      find: 2 * petites + 5 * grosses
