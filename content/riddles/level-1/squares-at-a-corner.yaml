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
    let: {commun: 55, tout: 180 - commun, t: commun * 0.017453, s: t - t^3 / 6 + t^5 / 120,
      c: 1 - t^2 / 2 + t^4 / 24}  # The sine and the cosine, so that each draw is to scale.
    vary: {commun: [50, 52, 54, 55, 56, 58, 62, 65]}
    text: >
      Ces deux vitres carrées ont un coin en O. Sans mesurer, combien vaut l'angle AOB ?
    figure:
      kind: drawing
      height: 42
      points: {O: [0, 0], B: [10, 0], C: [10, 10], D: [0, 10], E: [10 * s, 10 * c], F: [10 * (s - c), 10 * (s + c)],
        A: [-10 * c, 10 * s]}
      polygons: [O B C D, O E F A]
      names: A O B
      angles: [{points: E O D, label: "{commun}°"}]
      description: >
        Deux carrés ont le même coin O et se recouvrent en partie. Le premier est posé droit, et son côté OB part vers
        la droite. Le second est penché, et son côté OA monte vers la gauche. En O, l'angle de leur partie commune
        mesure {commun}°.
    answer: 125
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
