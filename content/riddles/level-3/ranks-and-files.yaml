# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3222
    level: 3
    title: Le carré du général
    picture: 🛡️
    strand: arithmetic
    family: ranks-and-files
    ages: [13, 16]
    difficulty: 2
    topics: [powers, algebra]
    let: {n: 17, a: 12, b: 2 * n + 1 - a, écart: a + b, m: n + 1, carré: n^2}
    vary: {n: 11..25, a: 5..30}
    keep:
      - b >= 5 and a != b
    text: >
      Le général range ses trolls en un carré plein : il lui reste {a} trolls. Il essaie avec un troll de plus par côté :
      cette fois, il lui en manque {b}.

      Combien de trolls a-t-il ?
    answer: 301
    unit: trolls
    reward: {strength: 1, agility: 1}
    hint: >
      Combien de trolls faut-il pour passer d'un carré au suivant ? Où se placent-ils ?
    explanation: >
      Pour agrandir le carré, il faut {a} + {b} = {écart} trolls : deux côtés et un coin. Le petit carré a donc {n} trolls
      par côté, et il y a {n}² + {a} = {answer} trolls.
    proof:
      unknowns: {côté: positive, trolls: positive}
      given:
        - trolls = côté^2 + a
        - trolls = (côté + 1)^2 - b
      find: trolls
