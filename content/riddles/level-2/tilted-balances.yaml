# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2304
    level: 2
    title: La balance qui ment
    picture: 🔧
    strand: measure
    family: tilted-balances
    ages: [12, 13]
    difficulty: 2
    topics: [mass, logic]
    let:
      i: 1
      j: 2
      k: 3
      l: 10 - i - j - k
      w: if(i = 1, "🍐", if(i = 2, "🍇", if(i = 3, "🍄", "🧀")))
      x: if(j = 1, "🍐", if(j = 2, "🍇", if(j = 3, "🍄", "🧀")))
      y: if(k = 1, "🍐", if(k = 2, "🍇", if(k = 3, "🍄", "🧀")))
      z: if(l = 1, "🍐", if(l = 2, "🍇", if(l = 3, "🍄", "🧀")))
    vary: {i: 1..4, j: 1..4, k: 1..4}
    keep: ["distinct(i, j, k)"]
    text: >
      On compare quatre objets. Une seule de ces balances penche du mauvais côté. Laquelle ?
    kind: choice
    # A value is the number of the object that is down, then that of the other.
    choices:
      - {kind: balance, balances: [{left: ["{w}"], right: ["{x}"], down: left}], value: 10 * i + j}
      - {kind: balance, balances: [{left: ["{z}"], right: ["{x}"], down: right}], value: 10 * j + l}
      - {kind: balance, balances: [{left: ["{y}"], right: ["{z}"], down: left}], value: 10 * k + l}
      - {kind: balance, balances: [{left: ["{y}"], right: ["{w}"], down: right}], value: 10 * i + k}
      - {kind: balance, balances: [{left: ["{z}"], right: ["{w}"], down: left}], value: 10 * l + i}
    answer: E
    reward: {intelligence: 2}
    hint: Cherche trois balances qui ne peuvent pas toutes dire vrai. Y a-t-il un autre trio de ce genre ?
    explanation: >
      D'après les balances, {w} pèse plus que {x}, qui pèse plus que {z}, qui pèse plus que {w} : c'est impossible. On
      tourne aussi en rond avec {w}, {y} et {z}. Seule la balance {answer} est dans les deux rondes.
    proof:
      unknowns: {a: 1..4, b: 1..4, c: 1..4, d: 1..4}
      firm: [a, b, c, d]
      given:
        - distinct(a, b, c, d)
        - (a < b) = (choice = 10 * i + j)
        - (b < d) = (choice = 10 * j + l)
        - (d < a) = (choice = 10 * l + i)
        - (a < c) = (choice = 10 * i + k)
        - (c < d) = (choice = 10 * k + l)
      find: choice
