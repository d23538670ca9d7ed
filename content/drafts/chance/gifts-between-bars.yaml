# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15041
    level: 1
    title: Le cadeau de Nino
    picture: 🎁
    strand: fractions
    family: gifts-between-bars
    ages: [8, 9]
    difficulty: 2
    topics: [data, fractions]
    let: {u: 2, t: 2, l: 6, nino: t * u, aya: l * u}
    vary: {u: [1, 2, 5], t: 2..4, l: 5..8}
    keep: [l > t + 1, "distinct(l, t, l - t)"]
    text: >
      Nino vient de donner la moitié de ses billes à Aya. Voici leurs billes maintenant.

      Combien de billes Aya avait-elle avant ?
    figure: {kind: chart, values: [nino, aya], names: [Nino, Aya], step: u, height: 36}
    answer: 8
    unit: billes
    reward: {strength: 1}
    hint: Compare ce que Nino a donné et ce qu'il a gardé.
    explanation: >
      Nino a donné une moitié et gardé l'autre : il a donc donné {nino} billes, autant qu'il lui en reste.
      Avant, Aya en avait {aya} - {nino} = {answer}.
    proof:
      unknowns: {lui: 0..200, elle: 0..200}
      given: ["lui - lui / 2 = cell(figure, 1, 1)", "elle + lui / 2 = cell(figure, 1, 2)"]
      find: elle

  - number: 15043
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
      "max(p, q, r) - min(p, q, r) != max(a, b, c) - min(a, b, c)", b < 4, c > 1]
    text: >
      Voici les billes de trois amis. Puis ils s'en donnent entre eux.

      Quel graphique est alors possible ?
    figure: {kind: chart, values: [a, b, c], step: 1, to: 4, height: 20}
    kind: choice
    choices:
      - {kind: chart, values: [a, b + 1, c], step: 1, to: 4}
      - {kind: chart, values: [p, q, r], step: 1, to: 4}
      - {kind: chart, values: [q, r - 1, p], step: 1, to: 4}
      - {kind: chart, values: [c - 1, a, b], step: 1, to: 4}
    answer: B
    reward: {strength: 1}
    hint: Les billes changent de poche. Qu'est-ce qui ne change pas ?
    explanation: >
      Ce que l'un perd, un autre le gagne : il y a toujours {a} + {b} + {c} = {t} billes en tout.
      Seul le graphique {answer} en montre autant.
    proof: {given: [sum(choice) = sum(figure)], find: choice}

  - number: 15060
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
      Un enfant va donner des bonbons à un seul autre, et les quatre en auront autant. Quel est leur graphique ?
    kind: choice
    choices:
      - {kind: chart, height: 19, values: "{paires}", step: 1, to: 6}
      - {kind: chart, height: 19, values: "{généreux}", step: 1, to: 6}
      - {kind: chart, height: 19, values: "{bon}", step: 1, to: 6}
      - {kind: chart, height: 19, values: "{bancal}", step: 1, to: 6}
    answer: C
    reward: {strength: 1}
    hint: Pense aux deux enfants qui ne donnent rien et ne reçoivent rien.
    explanation: >
      Deux enfants ne changent pas : leurs barres sont déjà à la bonne hauteur. Ce qui dépasse chez le troisième
      doit manquer au quatrième. Seul le graphique {answer} convient : chacun aura {m} bonbons.
    proof:
      unknowns: {donneur: 1..4, receveur: 1..4, don: 1..6}
      given:
        - donneur != receveur
        - cell(choice, 1, donneur) - don = sum(choice) / 4
        - cell(choice, 1, receveur) + don = sum(choice) / 4
        - cells(choice, sum(choice) / 4) = 2
      firm: [donneur, receveur]
      find: choice
