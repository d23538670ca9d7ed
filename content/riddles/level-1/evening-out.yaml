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
    title: Le milieu qui bouge
    picture: ✂️
    strand: measure
    family: evening-out
    ages: [8, 10]
    difficulty: 1
    topics: [length]
    let: {écart: 4, bout: 2 * écart}
    vary: {écart: 3..12}
    text: >
      Noé marque le milieu d'un long ruban. Puis il coupe {bout} cm à un bout.

      À quelle distance de sa marque est le nouveau milieu ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [32, 0], C: [32, 2.4], D: [0, 2.4], E: [40, 0], F: [40, 2.4], M: [20, 1.2]}
      polygons: [A B C D, {points: B E F C, dashed: true}]
      dots: M
      lengths: [{points: B E, label: "{bout} cm"}]
      labels: [{at: [32, 5], label: ✂️}, {at: [20, 4.5], label: marque}]
      description: Un long ruban, avec une marque au milieu. Des ciseaux en coupent {bout} cm, au bout de droite.
    answer: 4
    unit: cm
    reward: {strength: 1}
    hint: Invente une longueur pour le ruban. Où est son milieu avant, puis après ?
    explanation: >
      Le ruban perd {bout} cm, donc chacune de ses deux moitiés perd {answer} cm. Le milieu se rapproche de {answer} cm
      du bout qui n'est pas coupé, quelle que soit la longueur du ruban.
    proof:
      unknowns: {ruban: positive, reste: positive}
      given: [reste = ruban - bout]
      find: ruban / 2 - reste / 2
