# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15028
    level: 3
    title: Le plus riche des nains
    picture: ⛏️
    strand: logic
    family: mean-and-median
    ages: [14, 16]
    difficulty: 1
    topics: [data, logic]
    let: {médiane: 8, moyenne: 10, total: 5 * moyenne, suivant: médiane + 1, autres: 3 + médiane + suivant}
    vary: {médiane: 5..12, moyenne: 8..16}
    keep: [moyenne > médiane]
    text: >
      Cinq nains comptent leurs diamants. Chacun en a au moins un, et les cinq nombres sont tous différents.
      Leur moyenne est {moyenne} et leur médiane est {médiane}.

      Combien de diamants le plus riche peut-il avoir, au maximum ?
    answer: 30
    unit: diamants
    reward: {strength: 1}
    hint: Le total est fixé. Rends les quatre autres nains aussi pauvres que possible.
    explanation: >
      Il y a 5 × {moyenne} = {total} diamants. Les quatre autres en ont au moins 1 + 2 + {médiane} + {suivant} = {autres}.
      Le plus riche en a donc au plus {total} - {autres} = {answer}.
    proof:
      unknowns: {a: 1..total, b: 1..total, c: 1..total, d: 1..total, e: 1..total}
      given: [a < b < c < d < e, c = médiane, a + b + c + d + e = 5 * moyenne]
      maximum: e
