# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1234
    level: 1
    title: Les bougies du fantôme
    picture: 🕯️
    strand: measure
    family: jobs-at-once
    ages: [8, 9]
    difficulty: 3
    topics: [time]
    let: {n: 5, durée: 10, pas: 3, écarts: n - 1, dernière: écarts * pas}
    vary: {n: 4..6, durée: [10, 12, 15, 20], pas: 2..5}
    keep: [n != pas]
    text: >
      Un fantôme allume {n} bougies, une toutes les {pas} minutes. Chaque bougie brûle {durée} minutes.

      Pendant combien de minutes est-il éclairé ?
    answer: 22
    unit: minutes
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Ne regarde que la dernière bougie. Quand est-elle allumée ?
    explanation: >
      Seule la dernière bougie compte. Elle est allumée {écarts} × {pas} = {dernière} minutes après la première. Elle
      s'éteint {durée} minutes plus tard : {dernière} + {durée} = {answer}.
    proof:
      unknowns: {bougie: 1..n, minute: 1..99}
      given:
        - (bougie - 1) * pas < minute <= (bougie - 1) * pas + durée
      count: minute

  - number: 1647
    level: 1
    title: Trois potions au repos
    picture: 🧙
    strand: measure
    family: jobs-at-once
    ages: [10, 11]
    difficulty: 2
    topics: [time, logic]
    let:
      m: 10
      court: 15
      moyen: 35
      long: 40
      fin_1: m + long
      fin_2: 2 * m + moyen
      fin_3: 3 * m + court
    vary: {m: [10, 15], court: 5..20 step 5, moyen: 25..50 step 5, long: 30..55 step 5}
    keep: [moyen < long, fin_2 > fin_1, fin_2 > fin_3]
    text: >
      Mélusine remue chaque potion {m} minutes, une à la fois. La potion repose ensuite toute seule. Combien de minutes
      faut-il, au minimum, pour tout finir ?
    figure:
      kind: row
      shape: jug
      height: 26
      items:
        - {filled: 0.6, caption: "Repos : {moyen} min"}
        - {filled: 0.6, caption: "Repos : {court} min"}
        - {filled: 0.6, caption: "Repos : {long} min"}
    answer: 55
    unit: minutes
    reward: {intelligence: 1, agility: 2}
    hint: Pendant qu'une potion repose, Mélusine en remue une autre. Par laquelle commencer ?
    explanation: >
      Elle commence par le repos le plus long et finit par le plus court. Les potions sont prêtes après {fin_1},
      {fin_2} et {fin_3} minutes. Tout est donc prêt en {answer} minutes.
    proof:
      unknowns: {a: 1..3, b: 1..3, c: 1..3}
      firm: [a, b, c]
      given: ["distinct(a, b, c)"]
      minimum: max(a * m + court, b * m + moyen, c * m + long)
