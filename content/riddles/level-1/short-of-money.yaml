# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1315
    level: 1
    title: Un ballon pour deux
    picture: ⚽
    strand: measure
    family: short-of-money
    ages: [8, 9]
    difficulty: 3
    topics: [money, addition]
    let: {inès: 5, malo: 2, c: 4, a: malo + c, b: inès + c}
    vary: {inès: 2..8, malo: 2..8, c: 1..4}
    keep: ["distinct(inès, malo, c)", c > 1]
    text: >
      Pour un ballon, il manque {a} écus à Inès et {b} à Malo. Ensemble, il leur manque encore {c} écus.

      Combien coûte le ballon ?
    answer: 11
    unit: écu|écus
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Quand Malo ajoute ses écus à ceux d'Inès, il manque moins. Combien a-t-il donc apporté ?
    explanation: >
      Avec Malo, il ne manque plus {a} écus à Inès, mais {c} : Malo a donc {malo} écus. Or il lui en manque {b}. Le
      ballon coûte {malo} + {b} = {answer} écus.
    proof:
      unknowns: {prix: positive, i: positive, m: positive}
      given: [i + a = prix, m + b = prix, i + m + c = prix]
      find: prix

  - number: 1634
    level: 1
    title: Sami le gourmand
    picture: 🧁
    strand: measure
    family: short-of-money
    ages: [8, 10]
    difficulty: 3
    topics: [money, multiplication]
    let: {prix: 7, n: 4, plus: 3, reste: 2, m: n + plus, manque: plus * prix - reste, écart: reste + manque}
    vary: {prix: 3..10, n: 3..5, plus: [2, 3], reste: 2..5}
    keep: [reste < prix, manque != prix, manque - reste != prix, manque >= 2]
    text: >
      Si Sami achète {n} gâteaux pareils, il lui reste {reste} écus. Pour en acheter {m}, il lui manque {manque} écus.

      Combien coûte un gâteau ?
    answer: 7
    unit: écu|écus
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Avec quels écus Sami paierait-il les gâteaux en plus ?
    explanation: >
      Pour {plus} gâteaux de plus, il faut les {reste} écus qui restent et les {manque} qui manquent : {écart} écus. Un
      gâteau coûte {écart} ÷ {plus} = {answer} écus.
    proof:
      unknowns: {gâteau: positive, bourse: positive}
      given: [bourse - n * gâteau = reste, m * gâteau - bourse = manque]
      find: gâteau
