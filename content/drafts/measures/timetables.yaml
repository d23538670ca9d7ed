# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16003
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
    reward: {strength: 1}
    hint: Lila prend-elle le même bateau que Nino ?
    explanation: >
      Quand Lila arrive, le bateau de Nino est parti depuis {après} - {attente} = {raté} minutes. Elle attend donc le
      suivant : {pas} - {raté} = {answer} minutes.
    proof:
      # Nino arrives at minute 0.
      unknowns: {bateau: 0..9}
      given: [attente + bateau * pas >= après]
      minimum: attente + bateau * pas - après

  - number: 16018
    level: 1
    title: À pied ou en dragon
    picture: 🐉
    strand: measure
    family: timetables
    ages: [8, 10]
    difficulty: 2
    topics: [time]
    let: {vol: 5, marche: 25, mixte: vol + marche, vols: 2 * vol}
    vary: {vol: 3..10, marche: 15..45 step 5}
    keep: [mixte != 2 * vols, marche > vols]
    text: >
      Aller à l'école à pied et revenir en dragon prend {mixte} minutes. L'aller-retour en dragon prend {vols} minutes.

      Combien de minutes prend l'aller-retour à pied ?
    answer: 50
    unit: minutes
    reward: {strength: 1}
    hint: Combien de temps dure un seul trajet en dragon ?
    explanation: >
      Un seul trajet en dragon dure {vol} minutes. Un trajet à pied dure donc {mixte} - {vol} = {marche} minutes.
      L'aller-retour à pied dure le double : {answer} minutes.
    proof:
      unknowns: {pied: positive, dragon: positive}
      given: [pied + dragon = mixte, dragon + dragon = vols]
      find: pied + pied
