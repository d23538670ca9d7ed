# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15016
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

  - number: 15030
    level: 3
    title: Le roi en miniature
    picture: 🗿
    strand: geometry
    family: twice-in-proportion
    ages: [14, 16]
    difficulty: 2
    topics: [proportion, solids, area]
    let: {k: 5, petit: 30, pots: 3, grand: k * petit, cube: k^3, carré: k^2}
    vary: {k: 3..10, petit: [15, 20, 25, 30, 40], pots: 2..6}
    keep: [100 <= grand <= 400, pots != k, answer != petit]
    text: >
      Il faut {pots} pots de peinture pour couvrir une statue du roi en bronze plein, haute de {grand} cm.
      On la fond tout entière en statuettes pleines de la même forme, hautes de {petit} cm.

      Combien de pots faut-il pour couvrir toutes les statuettes ?
    answer: 15
    unit: pots
    reward: {strength: 1}
    hint: Et si la statue était un simple cube, que l'on découpe en petits cubes ?
    explanation: >
      Les longueurs sont divisées par {k} : on obtient {k} × {k} × {k} = {cube} statuettes, et la surface de chacune est
      divisée par {carré}. La surface totale est donc multipliée par {k} : il faut {k} × {pots} = {answer} pots.
    proof:
      # For a given shape, the volume goes as the cube of the height, and the paint as its square.
      unknowns: {peinture: positive, statuettes: positive}
      given: [peinture * grand^2 = pots, statuettes * petit^3 = grand^3]
      find: statuettes * peinture * petit^2
