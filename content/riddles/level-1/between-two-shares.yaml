# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1734
    level: 1
    title: Les moutons noirs
    picture: 🐏
    strand: fractions
    family: between-two-shares
    ages: [10, 11]
    difficulty: 1
    topics: [data, fractions, proportion]
    let: {p: 6, q: 14, m: 10}
    vary: {p: 4..8, q: 12..16, m: p + 2..q - 2}
    keep: [q - p >= 6, p + q <= 20]
    text: >
      Voici la part de moutons noirs dans deux troupeaux. On réunit les deux troupeaux. Quel disque est alors possible ?
    figure:
      kind: pie
      height: 20
      pies: [{values: [p, 24 - p], fills: "## ."}, {values: [q, 24 - q], fills: "## ."}]
    kind: choice
    choices:
      - {kind: pie, values: [p + q, 24 - p - q], fills: "## ."}
      - {kind: pie, values: [22, 2], fills: "## ."}
      - {kind: pie, values: [p / 2, 24 - p / 2], fills: "## ."}
      - {kind: pie, values: [m, 24 - m], fills: "## ."}
    answer: D
    reward: {intelligence: 1}
    hint: Mélange un gris clair et un gris foncé. Quel gris obtiens-tu ?
    explanation: >
      Les parts ne s'additionnent pas, car les moutons blancs arrivent aussi. Comme dans un mélange de peintures,
      la nouvelle part est entre les deux anciennes : seul le disque {answer} convient.
    proof:
      unknowns: {premier: positive, second: positive}
      given: ["premier * p / 24 + second * q / 24 = (premier + second) * cell(choice, 1, 1) / sum(choice)"]
      find: choice
