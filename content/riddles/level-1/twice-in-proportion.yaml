# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1742
    level: 1
    title: Les poules en fuite
    picture: 🐔
    strand: arithmetic
    family: twice-in-proportion
    ages: [10, 11]
    difficulty: 1
    topics: [proportion, multiplication]
    let: {prévu: 12, passés: 5, reste: prévu - passés, double: 2 * reste}
    vary: {prévu: 10..20, passés: 3..8}
    keep: [reste >= 4, reste != passés, reste != 2 * passés]
    text: >
      Un sac de grain doit nourrir mes poules pendant {prévu} jours. Toutes mangent autant.
      Au bout de {passés} jours, la moitié des poules s'enfuient !

      Combien de jours le sac dure-t-il, en tout ?
    answer: 19
    unit: jours
    reward: {strength: 1}
    hint: Si aucune poule n'était partie, combien de jours le reste du sac aurait-il duré ?
    explanation: >
      Il restait du grain pour {prévu} - {passés} = {reste} jours. Avec la moitié des poules, il dure le double : {double} jours.
      En tout, le sac dure {passés} + {double} = {answer} jours, quel que soit le nombre de poules.
    proof:
      unknowns: {poules: positive, ensuite: positive}
      given: [poules * passés + poules / 2 * ensuite = poules * prévu]
      find: passés + ensuite
