# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1519
    level: 1
    title: Chacun son tour
    picture: 🦄
    strand: measure
    family: taking-turns
    ages: [10, 11]
    difficulty: 1
    topics: [time, multiplication]
    let: {n: 3, k: 2, t: 30, total: k * t}
    vary: {n: 3..6, k: 2..4, t: [20, 30, 40, 45, 60]}
    keep: [n > k, n mod k != 0, t mod n = 0]
    text: >
      Pendant {t} minutes, {n} enfants se partagent {k} licornes. Chaque licorne porte toujours un enfant, un seul.
      Tous montent pendant la même durée.

      Combien de minutes chaque enfant passe-t-il sur une licorne ?
    answer: 20
    unit: minutes
    reward: {strength: 1}
    hint: Combien de minutes de promenade les licornes offrent-elles, à elles toutes ?
    explanation: >
      Les {k} licornes offrent en tout {k} × {t} = {total} minutes de promenade. Chaque enfant en reçoit {total} ÷ {n}
      = {answer}.
    proof:
      unknowns: {monté: positive, attente: positive}
      given:
        - monté + attente = t
        - n * attente = (n - k) * t
      find: monté

  - number: 1739
    level: 1
    title: La poêle de l'ogre
    picture: 🥞
    strand: measure
    family: taking-turns
    ages: [8, 10]
    difficulty: 3
    topics: [time]
    let: {n: 6, m: 3, côtés: 2 * n, tours: côtés / 4}
    vary: {m: [2, 3, 5, 7, 8, 9, 10]}
    text: >
      La poêle peut contenir 4 galettes. Chaque galette cuit {m} minutes de chaque côté.

      Combien de minutes faut-il, au minimum, pour cuire {n} galettes ?
    answer: 9
    unit: minutes
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Une galette cuite d'un seul côté peut attendre dans une assiette. Garde la poêle toujours pleine !
    explanation: >
      Il y a {côtés} côtés à cuire, 4 à la fois : {tours} fois {m} minutes, soit {answer} minutes. Pour garder la poêle
      pleine, on sort 2 galettes cuites d'un seul côté, et on les finit au dernier tour.
    proof:
      start: {crues: n, demi: 0}
      moves:
        - {if: crues >= 4, set: {crues: crues - 4, demi: demi + 4}, cost: m}
        - {if: crues >= 3, set: {crues: crues - 3, demi: "demi + 3 - min(demi, 1)"}, cost: m}
        - {if: crues >= 2, set: {crues: crues - 2, demi: "demi + 2 - min(demi, 2)"}, cost: m}
        - {if: crues >= 1, set: {crues: crues - 1, demi: "demi + 1 - min(demi, 3)"}, cost: m}
        - {set: {demi: "demi - min(demi, 4)"}, cost: m}
      until: crues + demi = 0
      firm: [crues, demi]
      minimum: cost
