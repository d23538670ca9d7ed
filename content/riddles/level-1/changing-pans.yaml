# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1337
    level: 1
    title: Le saut du lapin
    picture: 🐇
    strand: measure
    family: changing-pans
    ages: [8, 9]
    difficulty: 3
    topics: [mass, algebra]
    let: {m: 4, poids: 2 * m}
    vary: {m: 2..9}
    text: >
      Le lapin saute de l'autre côté. Pour retrouver l'équilibre, on ajoute un poids. Combien pèse le lapin ?
    figure:
      kind: balance
      balances:
        - {left: [🎁, 🐇], right: [🎃]}
        - {left: [🎁, "{poids} kg"], right: [🎃, 🐇]}
    answer: 4
    unit: kg
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Le saut change les deux plateaux à la fois.
    explanation: >
      Le plateau de gauche perd un lapin, et celui de droite en gagne un. Le poids de {poids} kg vaut donc deux lapins.
      Le lapin pèse {answer} kg.
    proof:
      unknowns: {lapin: positive, cadeau: positive, citrouille: positive}
      given: [cadeau + lapin = citrouille, cadeau + poids = citrouille + lapin]
      find: lapin
