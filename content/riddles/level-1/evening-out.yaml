# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1230
    level: 1
    title: Le cadeau de Zoé
    picture: 👛
    strand: measure
    family: evening-out
    ages: [8, 9]
    difficulty: 1
    topics: [money, addition]
    let: {don: 4}
    vary: {don: 3..10}
    text: >
      Zoé a autant d'écus que Tom. Puis elle lui donne {don} écus.

      Maintenant, combien d'écus Tom a-t-il de plus que Zoé ?
    answer: 8
    unit: écu|écus
    reward: {strength: 1}
    hint: Tom devient plus riche. Et Zoé ?
    explanation: >
      Tom gagne {don} écus, et Zoé en perd {don}. L'écart est donc de {don} + {don} = {answer} écus, quelle que soit
      leur fortune au départ.
    proof:
      unknowns: {zoé: positive, tom: positive}
      given: [zoé = tom, zoé >= don]
      find: (tom + don) - (zoé - don)

  - number: 1710
    level: 1
    title: Un coup de ciseaux raté
    picture: ✂️
    strand: measure
    family: evening-out
    ages: [8, 10]
    difficulty: 1
    topics: [length]
    let: {petit: 20, écart: 3, moitié: petit + écart, tout: 2 * moitié}
    vary: {petit: 12..25, écart: 3..6}
    keep: [petit >= 3 * écart]
    text: >
      Noé coupe ce ruban à {écart} cm du milieu. Le petit morceau mesure {petit} cm.

      Combien mesure le grand ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [16, 0], C: [16, 2.4], D: [0, 2.4], E: [16.5, 0], F: [40, 0], G: [40, 2.4], H: [16.5, 2.4],
         M: [20, -1.5], N: [20, 4]}
      polygons: [A B C D, E F G H]
      segments: [{points: M N, dashed: true}]
      labels: [{at: [16, 5.5], label: ✂️}, {at: [20, -3.3], label: milieu}]
    answer: 26
    unit: cm
    reward: {strength: 1}
    hint: Combien mesure la moitié du ruban ?
    explanation: >
      La moitié du ruban mesure {petit} + {écart} = {moitié} cm. Le grand morceau a {écart} cm de plus que cette
      moitié : {answer} cm.
    proof:
      unknowns: {ruban: positive, grand: positive}
      given: [petit + grand = ruban, ruban / 2 - petit = écart]
      find: grand
