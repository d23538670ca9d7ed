# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3203
    level: 3
    title: Le transfert miracle
    picture: 🛡️
    strand: arithmetic
    family: shifting-mean
    ages: [14, 16]
    difficulty: 3
    topics: [data, algebra]
    let: {pas: 2, n: 9, basse: 30, écart: n * pas, haute: basse + écart}
    vary: {pas: 2..3, n: 7..16, basse: 20..30}
    keep: [haute <= 62]
    text: >
      Les gardes du donjon ont en moyenne {haute} ans, et ceux du pont {basse} ans. Un garde passe du donjon au pont.
      Surprise : les deux moyennes augmentent chacune de {pas} ans !

      Combien de gardes y a-t-il en tout ?
    answer: 9
    unit: gardes
    reward: {strength: 1, agility: 2}
    hint: Place l'âge de ce garde entre les deux moyennes. Que vaut son écart avec chacune d'elles ?
    explanation: >
      Par rapport à {haute} ans, il a {pas} ans de moins pour chaque garde resté au donjon.
      Par rapport à {basse} ans, il a {pas} ans de plus pour chaque garde du pont, lui compris.
      L'écart de {écart} ans vaut donc {pas} ans par garde : {écart} ÷ {pas} = {answer} gardes.
    proof:
      unknowns: {donjon: 2..60, pont: 1..60, âge: basse..haute}
      given:
        - donjon * haute - âge = (donjon - 1) * (haute + pas)
        - pont * basse + âge = (pont + 1) * (basse + pas)
      find: donjon + pont
