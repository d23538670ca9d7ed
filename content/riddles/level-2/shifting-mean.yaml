# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2322
    level: 2
    title: La dernière flèche
    picture: 🏹
    strand: arithmetic
    family: shifting-mean
    ages: [12, 13]
    difficulty: 3
    topics: [data, algebra]
    let: {n: 6, pas: 3, basse: 60, bas: 55, haute: basse + pas, écart: n * pas, haut: bas + écart}
    vary: {n: 4..12, pas: 2..4, basse: 55..75, bas: 30..55 step 5}
    keep: [n != pas, haut > haute, haut <= 100]
    text: >
      Maëlle va tirer sa dernière flèche. Si elle marque {haut} points, sa moyenne sera de {haute} points par flèche.
      Si elle n'en marque que {bas}, sa moyenne sera de {basse}.

      Combien de flèches aura-t-elle tirées en tout ?
    answer: 6
    unit: flèches
    reward: {strength: 1, agility: 2}
    hint: Compare les deux fins possibles. De combien le total change-t-il ? Et la moyenne ?
    explanation: >
      D'une fin à l'autre, le total change de {haut} - {bas} = {écart} points.
      Répartis sur toutes les flèches, ces points changent la moyenne de {pas}. Il y a donc {écart} ÷ {pas} = {answer} flèches.
    proof:
      unknowns: {flèches: positive, acquis: positive}
      given: [(acquis + haut) / flèches = haute, (acquis + bas) / flèches = basse]
      find: flèches

  - number: 2418
    level: 2
    title: Un troll dans l'équipe
    picture: 🧌
    strand: arithmetic
    family: shifting-mean
    ages: [12, 13]
    difficulty: 1
    topics: [data]
    let: {n: 6, m: 40, hausse: 5, après: m + hausse, don: n * hausse, troll: après + don}
    vary: {n: 4..12, m: 30..60 step 5, hausse: 2..6}
    keep: [n != hausse, n + 1 != hausse]
    text: >
      Les nains d'une équipe pèsent {m} kg en moyenne. Un troll de {troll} kg les rejoint, et la moyenne de l'équipe monte
      à {après} kg.

      Combien y a-t-il de nains ?
    answer: 6
    unit: nains
    reward: {strength: 1, agility: 1}
    hint: Imagine que le troll distribue ses kilos en trop, pour que tous pèsent autant.
    explanation: >
      Pour que tous pèsent {après} kg, le troll devrait céder {troll} - {après} = {don} kg, à raison de {hausse} kg par nain.
      Il y a donc {don} ÷ {hausse} = {answer} nains.
    proof:
      unknowns: {nains: positive, masse: positive}
      given: [masse / nains = m, (masse + troll) / (nains + 1) = après]
      find: nains
