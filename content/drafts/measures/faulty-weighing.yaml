# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16022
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
    reward: {strength: 1}
    hint: Le mouton est sur la balance. Que se passe-t-il quand le chat le rejoint ?
    explanation: >
      Quand le chat rejoint le mouton, la balance passe de {b} à {c} kg, et son erreur ne change pas. Le chat pèse donc
      {c} - {b} = {answer} kg. La balance ajoute toujours {plus} kg.
    proof:
      unknowns: {x: positive, mouton: positive, erreur: positive}
      given: [x + erreur = a, mouton + erreur = b, x + mouton + erreur = c]
      find: x

  - number: 16086
    level: 3
    title: La balance du filou
    picture: ⚖️
    strand: measure
    family: faulty-weighing
    ages: [14, 16]
    difficulty: 2
    topics: [mass, percentages, powers]
    let: {p: 2, q: 3, k: 2, a: k * p * p, b: k * q * q, produit: a * b}
    vary: {p: 2..5, q: 3..6, k: 1..5}
    keep: [q = p + 1, b <= 80]
    text: >
      Cette balance truquée exagère ce qu'on pose à gauche, toujours du même pourcentage. La voici deux fois en
      équilibre. Combien pèse vraiment la bague ?
    figure:
      kind: balance
      height: 26
      balances:
        - {left: [💍], right: ["{b} g"]}
        - {left: ["{a} g"], right: [💍]}
    answer: 12
    unit: g
    reward: {strength: 1}
    hint: On passe du petit poids à la bague, puis de la bague au gros poids, par la même multiplication.
    explanation: >
      La masse de gauche est toujours multipliée par le même nombre. Si la bague pèse x, on a x ÷ {a} = {b} ÷ x.
      Donc x² vaut {a} × {b} = {produit}, et la bague pèse {answer} g.
    proof:
      unknowns: {bague: positive, facteur: positive}
      given: [facteur * bague = b, facteur * a = bague]
      find: bague
