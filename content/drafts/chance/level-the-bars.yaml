# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15047
    level: 1
    title: Le partage des crêpes
    picture: 🥞
    strand: arithmetic
    family: level-the-bars
    ages: [8, 10]
    difficulty: 2
    topics: [data, multiplication]
    let: {m: 4, x: 1, y: 3, z: 2, a: m - x, b: m - y, c: m - z, don: x + y + z}
    vary: {m: 3..6, x: 1..4, y: 1..4, z: 0..4}
    keep: ["min(a, b, c) >= 1", "distinct(x, y, z)", don != a + b + c, don != m]
    text: >
      La barre de l'ogre est déchirée. S'il donnait {don} crêpes en tout aux trois enfants, les quatre en auraient autant.

      Combien l'ogre en a-t-il ?
    figure: {kind: chart, values: [a, b, c, m + don], to: 6, names: [Ali, Jade, Max, Ogre], step: 1, height: 32, torn: [4]}
    answer: 10
    unit: crêpes
    reward: {strength: 1}
    hint: Distribue les crêpes données pour mettre les trois petites barres à la même hauteur.
    explanation: >
      Après le cadeau, les trois enfants ont {a} + {b} + {c} + {don} = 3 × {m} crêpes, soit {m} chacun.
      L'ogre en garde {m}, lui aussi : il en a donc {m} + {don} = {answer}.
    proof:
      unknowns: {ogre: 0..99, p: 0..don, q: 0..don, r: 0..don}
      given: [p + q + r = don, a + p = b + q, b + q = c + r, c + r = ogre - don]
      find: ogre
