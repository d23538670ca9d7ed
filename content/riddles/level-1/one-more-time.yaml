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
    let: {x: 37, n: 7, m: n + 1, p: n * x, q: m * x}
    vary: {x: 23..48, n: 6..8}
    text: >
      Le cadeau cache toujours le même nombre.

      Quel est ce nombre ?
    figure:
      kind: equations
      lines: ["{n} x 🎁 = {p}", "{m} x 🎁 = {q}"]
    answer: 37
    reward: {strength: 1}
    hint: >
      Qu'y a-t-il de plus dans la deuxième ligne ?
    explanation: >
      {m} fois le cadeau, c'est un cadeau de plus que {n} fois. Pas besoin de diviser : il vaut {q} - {p} = {answer}.
    proof:
      unknowns: {cadeau: 0..999}
      given:
        - n * cadeau = p
        - m * cadeau = q
      find: cadeau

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
