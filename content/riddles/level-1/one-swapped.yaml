# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1408
    level: 1
    title: Deux par deux, on pèse
    picture: 🐢
    strand: measure
    family: one-swapped
    ages: [8, 9]
    difficulty: 2
    topics: [mass, algebra]
    let: {lapin: 3, plus: 4, mouton: 14, tortue: 5, a: lapin + mouton, b: a + plus, c: lapin + tortue}
    vary: {lapin: 2..3, plus: 2..5, mouton: 12..24, tortue: 3..9}
    text: >
      Quelle masse indique la dernière balance ?
    figure:
      kind: balance
      balances:
        - {left: [🐑, 🐇], reading: "{a} kg"}
        - {left: [🐑, 🐈], reading: "{b} kg"}
        - {left: [🐢, 🐇], reading: "{c} kg"}
        - {left: [🐢, 🐈], reading: "?"}
    answer: 12
    unit: kg
    reward: {agility: 2}
    hint: Que se passe-t-il quand le chat prend la place du lapin ?
    explanation: >
      À côté du mouton, le chat remplace le lapin : la masse augmente de {b} - {a} = {plus} kg. À côté de la tortue,
      c'est pareil : {c} + {plus} = {answer} kg.
    proof:
      unknowns: {m: positive, l: positive, chat: positive, t: positive}
      given: [m + l = a, m + chat = b, t + l = c]
      find: t + chat
