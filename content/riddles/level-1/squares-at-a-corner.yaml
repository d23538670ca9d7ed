# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1617
    level: 1
    title: Deux vitres carrées
    picture: 📐
    strand: geometry
    family: squares-at-a-corner
    ages: [10, 11]
    difficulty: 1
    topics: [angles]
    let: {commun: 35, tout: 180 - commun, côté: 90 - commun}
    vary: {commun: [20, 25, 30, 32, 35, 38, 40, 42]}
    text: >
      Ces deux vitres carrées ont un coin en O. Sans mesurer, combien vaut l'angle AOB ?
    figure:
      kind: drawing
      height: 36
      points: {O: [0, 0], B: [10, 0], C: [10, 10], D: [0, 10], E: [5.74, 8.19], F: [-2.46, 13.93], A: [-8.19, 5.74]}
      polygons: [O B C D, O E F A]
      names: A O B
      angles: [{points: E O D, label: "{commun}°"}]
    answer: 145
    unit: degrés
    reward: {strength: 1}
    hint: Si tu additionnes les deux angles droits, quelle partie comptes-tu deux fois ?
    explanation: >
      Les deux angles droits font 180°, mais leur partie commune est comptée deux fois. L'angle AOB mesure 180° -
      {commun}° = {answer}°.
    proof:
      unknowns: {aod: positive, eob: positive}
      given: [aod + commun = 90, commun + eob = 90]
      find: aod + commun + eob
