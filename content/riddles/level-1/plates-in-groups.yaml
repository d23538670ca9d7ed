# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1212
    level: 1
    title: Le goûter des ogres
    picture: 🥧
    strand: fractions
    family: plates-in-groups
    ages: [8, 9]
    difficulty: 2
    topics: [fractions, multiplication]
    let: {tartes: 7}
    vary: {tartes: 5..15}
    text: >
      Chaque ogre vient avec deux lutins. La part de chacun est coloriée. Ils mangent {tartes} tartes en tout.

      Combien sont-ils, ogres et lutins ensemble ?
    figure:
      kind: pie
      height: 25
      pies: [{parts: 2, shaded: 1, caption: un ogre}, {parts: 4, shaded: 1, caption: un lutin}]
    answer: 21
    unit: gourmands
    reward: {strength: 1, agility: 1}
    hint: Que mangent ensemble un ogre et ses deux lutins ?
    explanation: >
      Une moitié et deux quarts : un ogre et ses deux lutins mangent juste une tarte.
      Il y a donc 3 gourmands par tarte, soit {tartes} × 3 = {answer}.
    proof:
      unknowns: {ogres: 1..200, lutins: 1..200}
      given: [lutins = 2 * ogres, ogres / 2 + lutins / 4 = tartes]
      find: ogres + lutins
