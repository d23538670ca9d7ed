# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1411
    level: 1
    title: Le sac de trop
    picture: 🍀
    strand: counting
    family: fairest-bag
    ages: [8, 10]
    difficulty: 1
    topics: [probability, addition]
    let: {e: 4, k: 2, p: 3, q: 1, n: 2, b: 3}
    vary: {e: 3..5, k: 1..3, p: 2..4, q: 1..3, n: 2..5, b: 2..5}
    keep: [n != b, abs(n - b) != k, p != q]
    text: >
      Mélange trois sacs pour avoir autant de billes noires que de blanches. Quel sac laisses-tu ?
    kind: choice
    choices:
      - {kind: row, height: 21, shape: bag, items: [{black: e, white: e}]}
      - {kind: row, height: 21, shape: bag, items: [{black: n, white: b}]}
      - {kind: row, height: 21, shape: bag, items: [{black: p + k, white: p}]}
      - {kind: row, height: 21, shape: bag, items: [{black: q, white: q + k}]}
    answer: B
    reward: {strength: 1}
    hint: Dans chaque sac, barre ensemble une noire et une blanche, tant que tu peux.
    explanation: >
      Seules comptent les billes en trop. Un sac a {k} {k|noire|noires} en trop, un autre {k} {k|blanche|blanches} en trop :
      ils se compensent. On ajoute le sac qui n'a rien en trop, et il reste le sac {answer}.
    proof:
      given: ["e + (p + k) + n + q - cell(choice, 1, 1) = e + p + b + (q + k) - cell(choice, 1, 2)"]
      find: choice

  - number: 1631
    level: 1
    title: Deux sacs en un
    picture: 👝
    strand: counting
    family: fairest-bag
    ages: [10, 11]
    difficulty: 2
    topics: [probability, proportion]
    let: {n: 3, b: 2, x: 1, y: 2 * (n + x) - b, noires: n + x, blanches: b + y, tout: noires + blanches}
    vary: {n: 1..4, b: 1..7, x: 1..4}
    keep: [1 <= y <= 7, b != 2 * n, y != x, x + 3 * noires - b <= 13, 3 * noires - b != 2 * x, n + 4 - b >= 1]
    text: >
      Tu vides un sac dans celui du haut. Tu as alors une chance sur trois de tirer une bille noire.
      Quel sac as-tu vidé ?
    figure: {kind: row, shape: bag, items: [{black: n, white: b}], height: 20}
    kind: choice
    choices:
      - {kind: row, shape: bag, items: [{black: x, white: y}]}
      - {kind: row, shape: bag, items: [{black: x, white: 2 * x}]}
      - {kind: row, shape: bag, items: [{black: x, white: 3 * noires - b}]}
      - {kind: row, shape: bag, items: [{black: 4, white: n + 4 - b}]}
    answer: A
    reward: {intelligence: 2}
    hint: Avec une chance sur trois, combien y a-t-il de blanches pour chaque noire ?
    explanation: >
      Une chance sur trois, c'est deux blanches pour chaque noire.
      Avec le sac {answer}, on obtient {noires} noires et {blanches} blanches : {noires} noires sur {tout} billes.
    proof:
      given: ["(cell(figure, 1, 1) + cell(choice, 1, 1)) / (sum(figure) + sum(choice)) = 1 / 3"]
      find: choice
