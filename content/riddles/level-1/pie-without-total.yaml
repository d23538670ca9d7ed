# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1406
    level: 1
    title: La ferme en rond
    picture: 🐑
    strand: fractions
    family: pie-without-total
    ages: [8, 9]
    difficulty: 1
    topics: [data, fractions]
    let: {quart: 5, avant: 4 * quart}
    vary: {quart: 3..10}
    text: >
      La moitié de mes animaux sont des poules, et un quart sont des moutons. Avec {quart} moutons de plus, j'en aurais
      autant que de poules.

      Combien aurais-je alors d'animaux ?
    figure: {kind: pie, values: [2, 1, 1], labels: [🐔, 🐑, 🐷], height: 24}
    answer: 25
    unit: animaux
    reward: {strength: 1}
    hint: Quelle part du disque manque aux moutons pour égaler les poules ?
    explanation: >
      Il manque un quart du disque aux moutons : un quart fait donc {quart} animaux, et la ferme en a 4 × {quart} = {avant}.
      Avec les nouveaux venus, elle en aurait {avant} + {quart} = {answer}.
    proof:
      unknowns: {hier: positive, p: positive, m: positive}
      given: [p = hier / 2, m = hier / 4, m + quart = p]
      find: hier + quart
