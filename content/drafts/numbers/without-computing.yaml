# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17054
    level: 1
    title: Le produit imposteur
    picture: 🕵️
    strand: arithmetic
    family: without-computing
    ages: [10, 11]
    difficulty: 1
    topics: [decimals, multiplication]
    let:
      a: 24
      b: 35
      a1: a / 10
      a2: a / 100
      a0: 10 * a
      b1: b / 10
      b2: b / 100
      b0: 10 * b
      bon: a * b / 10
      faux: bon / 10
    vary: {a: 13..49, b: 52..98}
    keep:
      - a mod 10 != 0 and b mod 10 != 0
    text: >
      Quatre de ces multiplications donnent le même résultat.

      Laquelle donne un autre résultat ?
    kind: choice
    choices:
      - {text: "{a1} × {b}", value: a1 + 1000 * b}
      - {text: "{a} × {b1}", value: a + 1000 * b1}
      - {text: "{a2} × {b0}", value: a2 + 1000 * b0}
      - {text: "{a} × {b2}", value: a + 1000 * b2}
      - {text: "{a0} × {b2}", value: a0 + 1000 * b2}
    answer: D
    reward: {strength: 1}
    hint: >
      Ne calcule rien. Si un facteur devient 10 fois plus grand, que doit faire l'autre ?
    explanation: >
      Quand un facteur est multiplié par 10 et l'autre divisé par 10, le produit ne change pas : quatre produits font
      {bon}. Mais {a} × {b2} = {faux}.
    proof:
      unknowns: {x: [a2, a1, a, a0], y: [b2, b1, b, b0]}
      given:
        - choice = x + 1000 * y
        - x * y != bon
      find: choice

  - number: 17056
    level: 2
    title: La formule de l'elfe
    picture: ⚗️
    strand: arithmetic
    family: without-computing
    ages: [12, 13]
    difficulty: 1
    topics: [decimals, multiplication]
    let: {a: 2.5, aa: 10 / a, b: 0.2, bb: 1 / b, n: 47}
    vary: {a: [2.5, 1.25], b: [0.2, 0.5, 0.25], n: 13..97}
    keep:
      - n mod 5 != 0 and aa != bb
    text: >
      L'elfe retrouve le nombre caché sans poser une seule opération.

      Quel est ce nombre ?
    figure:
      kind: equations
      lines: ["{a} x {bb} x ? x {aa} x {b} = {n}"]
    answer: 4.7
    reward: {strength: 1}
    hint: >
      Dans un produit, tu peux changer l'ordre. Quels facteurs vont bien ensemble ?
    explanation: >
      On regroupe : {a} × {aa} = 10 et {bb} × {b} = 1. Le nombre caché est donc simplement multiplié par 10 : c'est
      {answer}.
    proof:
      unknowns: {x: real}
      given:
        - a * bb * x * aa * b = n
      find: x

  - number: 17055
    level: 2
    title: Le record de froid
    picture: 🥶
    strand: arithmetic
    family: without-computing
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, decimals]
    let: {i: 378, n: -i / 10, k: 0.8}
    vary: {i: 231..689, k: [0.6, 0.7, 0.8, 0.9]}
    keep:
      - i mod 10 != 0
    text: >
      Le yéti adore les nombres très froids, mais déteste les calculs.

      Lequel de ces résultats est le plus petit ?
    kind: choice
    choices:
      - {text: "{n} × {k}", value: n * k}
      - {text: "{n} − {k}", value: n - k}
      - {text: "{n} ÷ {k}", value: n / k}
      - {text: "{n} + {k}", value: n + k}
      - {text: "{n} × (−{k})", value: -n * k}
    answer: C
    reward: {strength: 1}
    hint: >
      Diviser par un nombre entre 0 et 1, est-ce que cela rapproche de zéro ?
    explanation: >
      Le plus petit est le négatif le plus loin de zéro. Multiplier par {k} rapproche de zéro, et soustraire {k} n'en
      éloigne même pas de 1. Diviser par {k} en éloigne de plus d'un dixième du nombre, donc de plus de 2.
    proof:
      minimum: choice

  - number: 17057
    level: 3
    title: L'automate en panne
    picture: 🤖
    strand: arithmetic
    family: without-computing
    ages: [14, 16]
    difficulty: 1
    topics: [algebra, powers]
    let: {n: 2468, k: 7, a: n - k, b: n + k}
    vary: {n: 1234..8765, k: 3..12}
    text: >
      L'automate à calculer est en panne, et pourtant son inventrice donne ce résultat aussitôt :

      {n}² − {a} × {b}

      Combien trouve-t-elle ?
    answer: 49
    reward: {strength: 1}
    hint: >
      Appelle n le premier nombre. Comment s'écrivent les deux autres ?
    explanation: >
      Avec n = {n}, le produit s'écrit (n − {k})(n + {k}), c'est-à-dire n² − {k}². Les n² s'en vont, et il reste {k}² =
      {answer}.
    proof:
      find: n^2 - a * b
