# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1418
    level: 1
    title: Le cadeau surprise
    picture: 🎁
    strand: arithmetic
    family: one-more-time
    ages: [8, 9]
    difficulty: 1
    topics: [multiplication, algebra]
    let: {x: 8, n: 5, m: n + 2, trop: 2 * x}
    vary: {x: 4..9, n: 3..7}
    keep:
      - x != n and x != m
    text: >
      Le cadeau cache un nombre. Un gnome le multiplie par {m} au lieu de {n}. Il trouve {trop} de trop !

      Quel est le bon résultat ?
    figure:
      kind: equations
      lines: ["{n} x 🎁 = ?"]
    answer: 40
    reward: {strength: 1}
    hint: >
      Combien de fois le gnome a-t-il compté le cadeau en trop ?
    explanation: >
      {m} cadeaux, c'est 2 cadeaux de plus que {n}. Ces deux-là valent {trop}, donc le cadeau cache {x}. Le bon résultat
      est {n} × {x} = {answer}.
    proof:
      unknowns: {cadeau: real}
      given:
        - m * cadeau = n * cadeau + trop
      find: n * cadeau

  - number: 1627
    level: 1
    title: Les réserves d'hiver
    picture: 🌰
    strand: arithmetic
    family: one-more-time
    ages: [8, 10]
    difficulty: 1
    topics: [multiplication]
    let: {n: 27, a: 18, b: a + 1}
    vary: {n: 23..39, a: 14..18}
    text: >
      Noisette a {a} sacs de {n} noix. Panache a {n} sacs de {b} noix.

      Combien de noix Panache a-t-il de plus que Noisette ?
    answer: 27
    unit: noix
    reward: {strength: 1}
    hint: >
      Imagine que Noisette range ses noix dans autant de sacs que Panache.
    explanation: >
      {a} sacs de {n} noix, c'est autant que {n} sacs de {a} noix. Panache a donc une noix de plus dans chacun de ses sacs
      : {answer} noix de plus.
    proof:
      unknowns: {plus: 0..999}
      given:
        - a * n + plus = n * b
      find: plus
