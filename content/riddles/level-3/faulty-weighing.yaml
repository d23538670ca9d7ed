# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3204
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
    reward: {strength: 2}
    hint: >
      Écris ce que dit chaque pesée. Qu'est-ce qui est pareil dans les deux ?
    explanation: >
      La masse de gauche est toujours multipliée par le même nombre. Si la bague pèse x, on a x ÷ {a} = {b} ÷ x.
      Donc x² vaut {a} × {b} = {produit}, et la bague pèse {answer} g.
    proof:
      unknowns: {bague: positive, facteur: positive}
      given: [facteur * bague = b, facteur * a = bague]
      find: bague
