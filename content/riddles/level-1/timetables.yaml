# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1405
    level: 1
    title: Deux amis sur le quai
    picture: ⛵
    strand: measure
    family: timetables
    ages: [8, 9]
    difficulty: 1
    topics: [time]
    let: {pas: 20, raté: 5, après: pas + raté, attente: pas - raté}
    vary: {pas: [10, 15, 20, 25, 30, 40], raté: 2..5}
    keep: [attente != raté]
    text: >
      Un bateau part pour l'île toutes les {pas} minutes. Nino en prend un. Lila arrive au quai {après} minutes plus
      tard, et prend le prochain.

      Combien de minutes après Nino débarque-t-elle ?
    answer: 40
    unit: minutes
    reward: {intelligence: 1}
    hint: Imagine que le bateau de Nino part à midi. À quelle heure part celui de Lila ?
    explanation: >
      Lila rate de {raté} minutes le bateau qui suit celui de Nino. Elle prend celui d'après, et part {pas} + {pas} =
      {answer} minutes après Nino. La traversée dure autant pour les deux : l'écart reste le même.
    proof:
      # Nino's boat leaves at minute 0, and the crossing may last any time.
      unknowns: {bateau: 0..9, traversée: positive}
      given: [(bateau - 1) * pas < après <= bateau * pas]
      find: (bateau * pas + traversée) - traversée
