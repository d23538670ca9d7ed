# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15003
    level: 1
    title: Le goûter des ogres
    picture: 🥧
    strand: fractions
    family: plates-in-groups
    ages: [8, 9]
    difficulty: 3
    topics: [fractions, multiplication]
    let: {lots: 2, tartes: 3 * lots, quarts: 4 * tartes}
    vary: {lots: 1..7}
    text: >
      Chaque ogre vient avec un lutin. L'ogre mange une demi-tarte, le lutin un quart. En tout, {tartes} tartes sont mangées.

      Combien d'ogres sont venus ?
    answer: 8
    unit: ogres
    reward: {strength: 1}
    hint: Coupe toutes les tartes en quarts. Que mangent ensemble un ogre et un lutin ?
    explanation: >
      Un ogre et un lutin mangent ensemble 3 quarts de tarte. Les {tartes} tartes font {quarts} quarts.
      Il y a donc {quarts} ÷ 3 = {answer} ogres.
    proof:
      unknowns: {ogres: 1..200, lutins: 1..200}
      given: [lutins = ogres, ogres / 2 + lutins / 4 = tartes]
      find: ogres
