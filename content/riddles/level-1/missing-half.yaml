# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1245
    level: 1
    title: La chenille gourmande
    picture: 🐛
    strand: fractions
    family: missing-half
    ages: [8, 9]
    difficulty: 2
    topics: [fractions]
    let: {quart: 4, reste: 3 * quart, tout: 4 * quart, lot: 3, jardin: 'scatter(blank(4, 8), "🍓", reste, lot)'}
    vary: {quart: 2..9, lot: 1..9999}
    text: >
      Une chenille a mangé le quart des fraises d'un plateau. Voici, en désordre, celles qui restent.

      Combien de fraises a-t-elle mangées ?
    figure: {kind: grid, cells: "{jardin}", lines: frame, height: 30}
    answer: 4
    unit: fraises
    reward: {intelligence: 2}
    hint: Combien de quarts reste-t-il sur le dessin ?
    explanation: >
      Les {reste} fraises qui restent font trois quarts. Un quart fait donc {reste} ÷ 3 = {answer} fraises.
      Il y en avait {tout}, et la chenille en a bien mangé le quart.
    proof:
      unknowns: {mangées: 1..99}
      given: ['mangées = (mangées + cells(figure, "🍓")) / 4']
      find: mangées

  - number: 1335
    level: 1
    title: Le fromage du géant
    picture: 🧀
    strand: fractions
    family: missing-half
    ages: [8, 9]
    difficulty: 1
    topics: [fractions, mass]
    let: {demi: 3, n: 2, entier: 2 * demi}
    vary: {demi: 3..10, n: 2..3}
    keep: [demi != n]
    text: >
      Chez le géant, un fromage entier pèse {demi} kg de plus qu'un demi-fromage.

      Combien pèsent {n} fromages entiers ?
    answer: 12
    unit: kg
    reward: {intelligence: 2}
    hint: Que manque-t-il à un demi-fromage pour faire un fromage entier ?
    explanation: >
      Les {demi} kg de plus, c'est l'autre moitié du fromage ! Un fromage entier pèse donc {entier} kg,
      et {n} fromages pèsent {n} × {entier} = {answer} kg.
    proof:
      unknowns: {fromage: positive}
      given: [fromage = fromage / 2 + demi]
      find: n * fromage

  - number: 1624
    level: 1
    title: La cruche de la sorcière
    picture: 🧙
    strand: fractions
    family: missing-half
    ages: [8, 10]
    difficulty: 1
    topics: [fractions, mass]
    let: {quart: 3, ajout: 2 * quart}
    vary: {quart: 3..10}
    text: >
      La cruche est remplie au quart. On ajoute {ajout} verres : il ne manque plus qu'un quart.

      Combien de verres contient la cruche pleine ?
    figure:
      kind: row
      shape: jug
      items: [{filled: 1/4, caption: avant}, {filled: 3/4, caption: après}]
    answer: 12
    unit: verres
    reward: {strength: 1}
    hint: Partage la cruche en quarts. Combien de quarts vient-on de remplir ?
    explanation: >
      Il y a un quart au fond et un quart vide en haut : les {ajout} verres remplissent les deux quarts du milieu.
      C'est la moitié de la cruche, qui contient donc 2 × {ajout} = {answer} verres.
    proof:
      unknowns: {cruche: positive}
      given: [cruche / 4 + ajout = cruche - cruche / 4]
      find: cruche
