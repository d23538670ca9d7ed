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
    let: {pas: 20, attente: 4, raté: 3, après: attente + raté}
    vary: {pas: [15, 20, 30], attente: 3..6, raté: 2..4}
    keep: ["distinct(attente, raté, après, answer)", answer != attente + après]
    text: >
      Un bateau part toutes les {pas} minutes. Nino arrive, et attend le bateau {attente} minutes. Lila arrive
      {après} minutes après Nino.

      Combien de minutes attend-elle ?
    answer: 17
    unit: minutes
    reward: {intelligence: 1}
    hint: Lila prend-elle le même bateau que Nino ?
    explanation: >
      Quand Lila arrive, le bateau de Nino est parti depuis {après} - {attente} = {raté} minutes. Elle attend donc le
      suivant : {pas} - {raté} = {answer} minutes.
    proof:
      # Nino arrives at minute 0.
      unknowns: {bateau: 0..9}
      given: [attente + bateau * pas >= après]
      minimum: attente + bateau * pas - après
