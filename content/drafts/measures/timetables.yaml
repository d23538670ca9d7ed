# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16003
    level: 1
    title: Raté de peu !
    picture: ⛵
    strand: measure
    family: timetables
    ages: [8, 9]
    difficulty: 1
    topics: [time]
    let: {pas: 20, raté: 5, après: 8, depuis: raté + après}
    vary: {pas: [15, 20, 30], raté: 2..5, après: 4..10}
    keep: [answer >= 3, "distinct(raté, après, answer)", depuis < pas]
    text: >
      Un bateau part toutes les {pas} minutes. Nino le rate de {raté} minutes. Lila arrive {après} minutes après Nino.

      Combien de minutes attend-elle le bateau ?
    answer: 7
    unit: minutes
    reward: {strength: 1}
    hint: Quand Lila arrive, depuis combien de temps le dernier bateau est-il parti ?
    explanation: >
      L'heure ne sert à rien. Quand Lila arrive, le bateau est parti depuis {raté} + {après} = {depuis} minutes. Le
      suivant part dans {pas} - {depuis} = {answer} minutes.
    proof:
      unknowns: {parti: real, nino: real, lila: real, suivant: real}
      given: [suivant = parti + pas, nino = parti + raté, lila = nino + après, lila < suivant]
      find: suivant - lila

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
