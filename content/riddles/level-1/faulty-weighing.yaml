# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1748
    level: 1
    title: La balance farceuse
    picture: 🐈
    strand: measure
    family: faulty-weighing
    ages: [8, 10]
    difficulty: 3
    topics: [mass, algebra]
    let: {chat: 5, chien: 10, plus: 2, a: chat + plus, b: chien + plus, c: chat + chien + plus}
    vary: {chat: 3..9, chien: 12..25, plus: 2..4}
    keep: [chat != plus]
    text: >
      Cette balance ajoute toujours le même nombre de kilos à la vraie masse. Combien pèse vraiment le chat ?
    figure:
      kind: balance
      balances:
        - {left: [🐈], reading: "{a} kg"}
        - {left: [🐑], reading: "{b} kg"}
        - {left: [🐑, 🐈], reading: "{c} kg"}
    answer: 5
    unit: kg
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Le mouton est sur la balance. Que se passe-t-il quand le chat le rejoint ?
    explanation: >
      Quand le chat rejoint le mouton, la balance passe de {b} à {c} kg, et son erreur ne change pas. Le chat pèse donc
      {c} - {b} = {answer} kg. La balance ajoute toujours {plus} kg.
    proof:
      unknowns: {x: positive, mouton: positive, erreur: positive}
      given: [x + erreur = a, mouton + erreur = b, x + mouton + erreur = c]
      find: x
