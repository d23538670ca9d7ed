# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1342
    level: 1
    title: La carte oubliée
    picture: 🃏
    strand: logic
    family: dealt-cards
    ages: [8, 9]
    difficulty: 2
    topics: [logic, addition]
    let: {reste: 4, léa: 11, tom: 28 - reste - léa, pris: léa + tom}
    vary: {reste: 1..7, léa: 10..14}
    keep:
      - 10 <= tom <= 15
      - tom != léa
    text: >
      Léa prend trois cartes : leur total est {léa}. Tom prend trois autres cartes : leur total est {tom}.

      Quelle carte reste ?
    figure: {kind: row, shape: card, items: [1, 2, 3, 4, 5, 6, 7]}
    answer: 4
    reward: {intelligence: 1, strength: 1}
    hint: Inutile de retrouver les cartes de chacun. Que valent toutes les cartes ensemble ?
    explanation: >
      Toutes les cartes ensemble font 28. Léa et Tom ont pris {léa} + {tom} = {pris}. La carte qui reste vaut 28 - {pris}
      = {answer}.
    proof:
      unknowns: {a: 1..7, b: 1..7, c: 1..7, d: 1..7, e: 1..7, f: 1..7, g: 1..7}
      given:
        - a < b < c and a + b + c = léa
        - d < e < f and d + e + f = tom
        - distinct(a, b, c, d, e, f, g)
      firm: [a, b, c, d, e, f, g]
      find: g
