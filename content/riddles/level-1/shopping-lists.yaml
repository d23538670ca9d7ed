# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1203
    level: 1
    title: Le marché des souris
    picture: 🧀
    strand: measure
    family: shopping-lists
    ages: [8, 9]
    difficulty: 1
    topics: [money, algebra]
    let: {paire: 7, f: 6, total: 2 * paire + f, deux: 2 * paire}
    vary: {paire: 5..10, f: 2..9}
    keep: [f != paire]
    text: >
      Voici deux achats, avec leur prix en écus.

      Combien coûte le fromage ?
    figure:
      kind: equations
      lines:
        - 🥕 + 🍇 = {paire}
        - 🍇 + 🥕 + 🧀 + 🥕 + 🍇 = {total}
    answer: 6
    unit: écu|écus
    reward: {strength: 1}
    hint: Tu ne peux pas trouver le prix de la carotte. Cherche le premier achat dans le deuxième.
    explanation: >
      Le premier achat se cache deux fois dans le deuxième : cela fait {deux} écus. Le fromage coûte le reste : {total}
      - {deux} = {answer} écus.
    proof:
      unknowns: {carotte: positive, raisin: positive, fromage: positive}
      given: [carotte + raisin = paire, 2 * carotte + 2 * raisin + fromage = total]
      find: fromage

  - number: 1722
    level: 1
    title: Le goûter des trolls
    picture: 🥐
    strand: measure
    family: shopping-lists
    ages: [10, 11]
    difficulty: 2
    topics: [money, decimals, algebra]
    let: {x: 1.7, paire: 2.5, y: paire - x, un: 2 * x + y, deux: x + 2 * y, six: un + deux}
    vary: {x: [1.2, 1.4, 1.6, 1.7, 1.8, 2.1, 2.3], paire: [2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5]}
    keep: [y >= 0.5, x != y, x != 2 * y, y != 2 * x]
    text: >
      Voici des goûters, avec leur prix en écus.

      Combien coûte le dernier ?
    figure:
      kind: equations
      lines:
        - 🥐 + 🥐 + 🍐 = {un}
        - 🥐 + 🍐 + 🍐 = {deux}
        - 🥐 + 🍐 = ?
    answer: 2.5
    unit: écu|écus
    reward: {intelligence: 1, agility: 2}
    hint: Mets les deux premiers goûters dans le même panier.
    explanation: >
      Ensemble, les deux premiers goûters font 3 croissants et 3 poires, pour {six} écus. Un croissant et une poire
      coûtent le tiers : {six} ÷ 3 = {answer} écus.
    proof:
      unknowns: {croissant: positive, poire: positive}
      given: [2 * croissant + poire = un, croissant + 2 * poire = deux]
      find: croissant + poire
