# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15046
    level: 1
    title: Le sac porte-bonheur
    picture: 🍀
    strand: counting
    family: fairest-bag
    ages: [8, 10]
    difficulty: 1
    topics: [probability, fractions]
    let: {n: 3, b: 2, gros: 5, k: 4, p: 2}
    vary: {n: 2..5, b: 1..4, gros: 5..6, k: 3..5, p: 2..3}
    keep: [b < n, n < gros, k < gros]
    text: >
      Tu tires une bille sans regarder. Quel sac te donne le plus de chances d'avoir une noire ?
    kind: choice
    choices:
      - {kind: row, height: 22, shape: bag, items: [{black: gros, white: gros + 1}], value: gros / (2 * gros + 1)}
      - {kind: row, height: 22, shape: bag, items: [{black: k, white: k}], value: k / (k + k)}
      - {kind: row, height: 22, shape: bag, items: [{black: n, white: b}], value: n / (n + b)}
      - {kind: row, height: 22, shape: bag, items: [{black: 1, white: p}], value: 1 / (1 + p)}
    answer: C
    reward: {strength: 1}
    hint: Dans chaque sac, associe chaque bille noire à une bille blanche.
    explanation: >
      Ce qui compte, c'est la part des noires, pas leur nombre. Seul le sac {answer} a plus de noires que de blanches :
      c'est le seul qui donne plus d'une chance sur deux.
    proof: {maximum: choice}

  - number: 15058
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
      Tu vides un sac dans celui du haut. Tu as alors une chance sur trois de tirer une noire. Quel sac as-tu vidé ?
    figure: {kind: row, shape: bag, items: [{black: n, white: b}], height: 20}
    kind: choice
    choices:
      - {kind: row, shape: bag, items: [{black: x, white: 2 * x}]}
      - {kind: row, shape: bag, items: [{black: x, white: y}]}
      - {kind: row, shape: bag, items: [{black: x, white: 3 * noires - b}]}
      - {kind: row, shape: bag, items: [{black: 4, white: n + 4 - b}]}
    answer: B
    reward: {strength: 1}
    hint: Avec une chance sur trois, combien y a-t-il de blanches pour chaque noire ?
    explanation: >
      Une chance sur trois, c'est deux blanches pour chaque noire.
      Avec le sac {answer}, on obtient {noires} noires et {blanches} blanches : {noires} noires sur {tout} billes.
    proof:
      given: ["(cell(figure, 1, 1) + cell(choice, 1, 1)) / (sum(figure) + sum(choice)) = 1 / 3"]
      find: choice

  - number: 15082
    level: 3
    title: Pareilles ou non ?
    picture: 🔮
    strand: counting
    family: fairest-bag
    ages: [14, 16]
    difficulty: 2
    topics: [probability, counting]
    let: {k: 2, sens: 1, petit: k * (k - 1) / 2, grand: k * (k + 1) / 2, n: "if(sens = 1, petit, grand)", b: petit + grand - n,
      e: 3, mixtes: n * b, paires: 2 * mixtes}
    vary: {k: 2..4, sens: 1..2, e: 2..5}
    text: >
      Tu tires deux billes à la fois, au hasard. Quel sac te donne exactement une chance sur deux
      qu'elles soient de la même couleur ?
    kind: choice
    choices:
      - {kind: row, height: 21, shape: bag, items: [{black: e, white: e}]}
      - {kind: row, height: 21, shape: bag, items: [{black: n, white: b}]}
      - {kind: row, height: 21, shape: bag, items: [{black: e + 1, white: e}]}
      - {kind: row, height: 21, shape: bag, items: [{black: 2, white: e + 4}]}
    answer: B
    reward: {strength: 1}
    hint: Compte plutôt les paires faites d'une noire et d'une blanche, puis toutes les paires.
    explanation: >
      Le sac {answer} offre {n} × {b} = {mixtes} paires de deux couleurs, sur {paires} paires en tout : juste la moitié.
      Un sac moitié-moitié ne convient pas, car une bille y a moins de semblables que de billes différentes.
    proof:
      given:
        - binomial(cell(choice, 1, 1), 2) + binomial(cell(choice, 1, 2), 2) = binomial(sum(choice), 2) / 2
      find: choice
