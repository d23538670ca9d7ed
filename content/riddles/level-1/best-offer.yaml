# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1628
    level: 1
    title: La barque à louer
    picture: 🛶
    strand: measure
    family: best-offer
    ages: [8, 10]
    difficulty: 1
    topics: [money, time]
    let:
      a: 3
      b: 8
      c: 12
      h: 1
      t: 60 * h + 50
      heures: h + 1
      juste: h * c + b + 2 * a
    vary: {a: 3..5, b: 7..11, c: 10..16, h: 1..2}
    keep: [t <= 180, 2 * a < b < 3 * a, b + a < c < b + 2 * a, c < 2 * b]
    text: >
      Anna veut ramer pendant {t:duration}. Elle achète autant de billets qu'elle veut. Combien d'écus doit-elle payer,
      au minimum ?
    figure:
      kind: row
      height: 26
      items:
        - {label: 🎟️, caption: "10 min : {a} écus"}
        - {label: 🎟️, caption: "30 min : {b} écus"}
        - {label: 🎟️, caption: "1 heure : {c} écus"}
    answer: 24
    unit: écu|écus
    reward: {agility: 1}
    hint: Anna a le droit de rendre la barque en avance.
    explanation: >
      Payer le temps tout juste coûte {juste} écus. Il vaut mieux prendre {heures} billets d'une heure, et rendre la
      barque en avance : {heures} × {c} = {answer} écus.
    proof:
      unknowns: {x: 0..18, y: 0..6, z: 0..3}
      firm: [x, y, z]
      given: [10 * x + 30 * y + 60 * z >= t]
      minimum: a * x + b * y + c * z

  - number: 1718
    level: 1
    title: Les vases du lutin
    picture: 🏺
    strand: measure
    family: best-offer
    ages: [10, 11]
    difficulty: 1
    topics: [money, decimals]
    let: {n: 19, reste: 2, k: n - reste, prix: 3.5}
    vary: {n: [13, 17, 19, 23, 29], reste: 2..4, prix: [1.5, 2.5, 3.5, 4.5, 5.5, 7.5]}
    text: >
      Un lutin achète un lot de {n} vases. Il les revend tous, à {prix} écus chacun. Après {k} ventes, il a récupéré
      exactement le prix du lot.

      Combien d'écus a-t-il de plus à la fin qu'avant son achat ?
    answer: 7
    unit: écu|écus
    reward: {agility: 2}
    hint: Inutile de calculer le prix du lot. Que lui reste-t-il quand il est remboursé ?
    explanation: >
      Après {k} ventes, il a autant d'écus qu'avant son achat, et il lui reste {reste} vases. Ces vases font tout son
      gain : {reste} × {prix} = {answer} écus.
    proof:
      unknowns: {lot: positive}
      given: [k * prix = lot]
      find: n * prix - lot
