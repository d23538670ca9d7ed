# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1233
    level: 1
    title: La partie de billes
    picture: 🎯
    strand: logic
    family: gifts-between-bars
    ages: [8, 9]
    difficulty: 1
    topics: [data, addition]
    let: {a: 4, b: 1, c: 3, t: a + b + c, p: 2, q: 4, r: t - p - q}
    vary: {a: 1..4, b: 1..4, c: 1..4, p: 1..4, q: 1..4}
    keep: [2 <= r <= 4, p != a, q != b, r != c, "max(a, b, c) - min(a, b, c) >= 2",
      "max(p, q, r) - min(p, q, r) != max(a, b, c) - min(a, b, c)", b < 4, c > 1, p != q or q != r]
    text: >
      Voici les billes de trois amis. Ils s'en donnent entre eux.

      Quel graphique peut-on obtenir ?
    figure: {kind: chart, values: [a, b, c], step: 1, to: 4, height: 22}
    kind: choice
    choices:
      - {kind: chart, values: [a, b + 1, c], step: 1, to: 5, numbers: false, written: true}
      - {kind: chart, values: [c - 1, a, b], step: 1, to: 5, numbers: false, written: true}
      - {kind: chart, values: [q, r - 1, p], step: 1, to: 5, numbers: false, written: true}
      - {kind: chart, values: [p, q, r], step: 1, to: 5, numbers: false, written: true}
    answer: D
    reward: {strength: 2}
    hint: Les billes changent de poche. Qu'est-ce qui ne change pas ?
    explanation: >
      Ce que l'un perd, un autre le gagne : il y a toujours {a} + {b} + {c} = {t} billes en tout.
      Seul le graphique {answer} en montre autant.
    proof: {given: [sum(choice) = sum(figure)], find: choice}

  - number: 1428
    level: 1
    title: L'échange de billes
    picture: 🎁
    strand: fractions
    family: gifts-between-bars
    ages: [8, 9]
    difficulty: 3
    topics: [data, fractions]
    let: {tom: 4, m: 7, deux: 2 * m, total: deux + tom}
    vary: {tom: 2..10 step 2, m: 4..9}
    keep: [tom != m]
    text: >
      Ces amis ont {total} billes en tout. Nino échange la moitié des siennes contre la moitié de celles d'Aya.

      Combien Aya en aura-t-elle ?
    figure: {kind: chart, values: [m, m, tom], names: [Nino, Aya, Tom], step: 2, to: 12, torn: [1, 2], height: 32,
      caption: Deux barres sont déchirées.}
    answer: 7
    unit: billes
    reward: {intelligence: 2, strength: 2}
    hint: Invente les billes de Nino et d'Aya, et fais l'échange. Recommence avec d'autres nombres.
    explanation: >
      Nino et Aya ont ensemble {total} - {tom} = {deux} billes. Après l'échange, chacun a une moitié de chaque tas :
      ils sont donc à égalité. Aya a {deux} ÷ 2 = {answer} billes.
    proof:
      unknowns: {nino: positive, aya: positive}
      given: ["nino + aya + cell(figure, 1, 3) = total"]
      find: aya - aya / 2 + nino / 2

  - number: 1531
    level: 1
    title: Un seul cadeau
    picture: 🍭
    strand: logic
    family: gifts-between-bars
    ages: [10, 11]
    difficulty: 1
    topics: [data, addition]
    let:
      m: 3
      k: 2
      lot: 1
      bon: shuffle(beside(beside(m + k, m), beside(m, m - k)), lot)
      paires: shuffle(beside(beside(m + 1, m + 1), beside(m - 1, m - 1)), lot + 1)
      généreux: shuffle(beside(beside(m + 2, m), beside(m - 1, m - 1)), lot + 2)
      bancal: shuffle(beside(beside(m + 3 - k, m), beside(m, m - k)), lot + 3)
    vary: {m: 3..4, k: 1..2, lot: 1..9999}
    text: >
      Léo donne des bonbons à un seul ami : les quatre enfants sont alors à égalité. Quel était le graphique avant ce cadeau ?
    kind: choice
    choices:
      - {kind: chart, height: 17, values: "{paires}", step: 1, to: 6}
      - {kind: chart, height: 17, values: "{généreux}", step: 1, to: 6}
      - {kind: chart, height: 17, values: "{bancal}", step: 1, to: 6}
      - {kind: chart, height: 17, values: "{bon}", step: 1, to: 6}
    answer: D
    reward: {strength: 1}
    hint: Pense aux deux enfants qui ne donnent rien et ne reçoivent rien.
    explanation: >
      Deux enfants ne changent pas : leurs barres sont déjà à la même hauteur. Ce qui dépasse chez Léo doit être
      exactement ce qui manque à son ami. Seul le graphique {answer} convient.
    proof:
      unknowns: {donneur: 1..4, receveur: 1..4, don: 1..6}
      given:
        - donneur != receveur
        - cell(choice, 1, donneur) - don = sum(choice) / 4
        - cell(choice, 1, receveur) + don = sum(choice) / 4
        - cells(choice, sum(choice) / 4) = 2
      firm: [donneur, receveur]
      find: choice
