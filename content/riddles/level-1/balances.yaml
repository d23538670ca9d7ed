# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 115
    level: 1
    title: Le poids du champignon
    picture: 🍄
    strand: measure
    family: balances
    ages: [8, 9]
    difficulty: 1
    topics: [mass, algebra]
    let: {m: 15, petit: 10, grand: 2 * m + petit, deux: 2 * m}
    vary: {m: [10, 15, 20, 25, 30, 35, 40], petit: [10, 20]}
    keep: [m != petit]
    text: >
      La balance est en équilibre. Les champignons sont tous pareils. Combien pèse un champignon ?
    figure:
      kind: balance
      balances:
        - left: [🍄, 🍄, "{petit} g"]
          right: ["{grand} g"]
    answer: 15
    unit: g
    reward: {agility: 1}
    hint: Enlève {petit} g de chaque côté.
    explanation: >
      Les deux champignons pèsent {grand} - {petit} = {deux} g. Un seul pèse la moitié, soit {answer} g.
    proof:
      unknowns: {champignon: positive}
      given:
        - 2 * champignon + petit = grand
      find: champignon

  - number: 125
    level: 1
    title: Un ananas pour le roi
    picture: 🍍
    strand: measure
    family: balances
    ages: [8, 10]
    difficulty: 2
    topics: [mass, proportion]
    let: {pommes: 3, fraises: 4}
    vary: {pommes: 2..4, fraises: 3..5}
    text: >
      Les balances sont en équilibre. Combien de fraises faut-il pour peser autant que l'ananas ?
    figure:
      kind: balance
      balances:
        - left: [🍍]
          right: [{label: 🍎, repeat: "{pommes}"}]
        - left: [🍎]
          right: [{label: 🍓, repeat: "{fraises}"}]
    answer: 12
    unit: fraises
    reward: {strength: 1, agility: 1}
    hint: Sur la première balance, remplace chaque pomme par des fraises.
    explanation: >
      L'ananas pèse autant que {pommes} pommes, et chaque pomme autant que {fraises} fraises.
      Il faut {pommes} × {fraises} = {answer} fraises.
    proof:
      unknowns: {ananas: positive, pomme: positive, fraise: positive}
      given:
        - ananas = pommes * pomme
        - pomme = fraises * fraise
      find: ananas / fraise

  - number: 147
    level: 1
    title: Les cadeaux du yéti
    picture: 🎁
    strand: measure
    family: balances
    ages: [9, 11]
    difficulty: 2
    topics: [mass, algebra]
    let: {m: 4, petit: 3, grand: 2 * m + petit, deux: 2 * m, tous: 4 * m}
    vary: {m: 2..9, petit: 1..5}
    keep: [m != petit]
    text: >
      La balance est en équilibre. Les cadeaux sont tous pareils. Combien pèsent les 4 cadeaux ensemble ?
    figure:
      kind: balance
      balances:
        - left: [🎁, 🎁, 🎁, "{petit} kg"]
          right: [🎁, "{grand} kg"]
    answer: 16
    unit: kg
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Enlève un cadeau de chaque côté. La balance ne bouge pas.
    explanation: >
      On enlève un cadeau et {petit} kg de chaque côté. Il reste 2 cadeaux, qui pèsent {deux} kg.
      Les 4 cadeaux pèsent le double, soit {answer} kg.
    proof:
      unknowns: {cadeau: positive}
      given:
        - 3 * cadeau + petit = cadeau + grand
      find: 4 * cadeau
