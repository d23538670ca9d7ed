# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15042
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
      Voici mes animaux : une moitié et deux quarts. Avec {quart} moutons de plus, j'aurais autant de moutons
      que de poules.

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

  - number: 15062
    level: 1
    title: Les deux vergers
    picture: 🍎
    strand: fractions
    family: pie-without-total
    ages: [10, 11]
    difficulty: 2
    topics: [data, fractions, proportion]
    let: {a: 3, b: 4, pommiers: 5, x: a - 1, y: b - 1, poiriers: x * pommiers}
    vary: {a: 3..5, b: 4..8, pommiers: 3..9}
    keep: [b > a, y != pommiers, y mod x != 0]
    text: >
      Chaque disque montre un verger : pommiers coloriés, poiriers en blanc. Lou a {poiriers} poiriers, et autant de pommiers
      que Noé.

      Combien d'arbres Noé a-t-il ?
    figure:
      kind: pie
      height: 26
      pies:
        - {parts: a, shaded: 1, caption: Lou}
        - {parts: b, shaded: 1, caption: Noé}
    answer: 20
    unit: arbres
    reward: {strength: 1}
    hint: Une part ne vaut pas toujours autant d'un disque à l'autre. Mais ici, que sais-tu des deux parts coloriées ?
    explanation: >
      Chez Lou, {x} parts font {poiriers} arbres : il y a donc {pommiers} pommiers.
      Chez Noé, ces {pommiers} pommiers ne font qu'une part sur {b} : il a {b} × {pommiers} = {answer} arbres.
    proof:
      unknowns: {lou: positive, noé: positive}
      given: [lou / a = noé / b, lou - lou / a = poiriers]
      find: noé
