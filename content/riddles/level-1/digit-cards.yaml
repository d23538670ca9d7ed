# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1623
    level: 1
    title: Au coude à coude
    picture: 🐇
    strand: arithmetic
    family: digit-cards
    ages: [8, 10]
    difficulty: 3
    topics: [place-value, addition]
    let: {p: 2, q: 5, r: q + 1, s: 9, haut: 10 * r + p, bas: 10 * q + s}
    vary: {p: 1..5, q: p + 1..7, s: q + 2..9}
    text: >
      Avec ces quatre cartes, forme deux nombres de deux chiffres, les plus proches possible.

      Quel est l'écart entre ces deux nombres ?
    figure: {kind: row, shape: card, height: 18, items: ["{r}", "{p}", "{s}", "{q}"]}
    answer: 3
    reward: {strength: 2, agility: 1}
    hint: >
      Deux nombres peuvent être très proches sans avoir le même chiffre des dizaines.
    explanation: >
      Il faut des dizaines qui se suivent. Le grand nombre prend ensuite la plus petite carte, et le petit nombre la plus
      grande : {haut} - {bas} = {answer}.
    proof:
      unknowns: {a: [p, q, r, s], b: [p, q, r, s], c: [p, q, r, s], d: [p, q, r, s]}
      given:
        - distinct(a, b, c, d)
      minimum: abs(10 * a + b - 10 * c - d)
