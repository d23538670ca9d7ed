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
    let: {a: 3, b: 4, quart: a + b}
    vary: {a: 2..7, b: 2..7}
    keep: [a != b, a <= 2 * b, b <= 2 * a]
    text: >
      Les poules font la moitié des animaux, et les moutons le quart. Il reste {a} cochons et {b} chats.

      Combien y a-t-il de poules ?
    figure: {kind: pie, values: [2 * quart, quart, a, b], labels: [🐔, 🐑, 🐷, 🐱], height: 30}
    answer: 14
    unit: poules
    reward: {strength: 1}
    hint: Quelle part du disque les cochons et les chats font-ils ensemble ?
    explanation: >
      Les cochons et les chats remplissent le dernier quart : un quart fait {a} + {b} = {quart} animaux.
      Les poules font deux quarts, soit 2 × {quart} = {answer}.
    proof:
      unknowns: {poules: 1..99, moutons: 1..99, tous: 1..200}
      given: [poules = tous / 2, moutons = tous / 4, poules + moutons + a + b = tous]
      find: poules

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
