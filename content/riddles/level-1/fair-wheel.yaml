# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1516
    level: 1
    title: La roue de la foire
    picture: 🎪
    strand: counting
    family: fair-wheel
    ages: [8, 10]
    difficulty: 1
    topics: [probability, fractions]
    let: {a: 30, b: 90, c: 180 - a - b, d: 65, e: 20, angle: 20}
    vary: {a: 25..40 step 5, b: 85..100 step 5, d: [60, 65, 115, 120], e: [15, 20], angle: 0..170 step 10}
    text: >
      Chaque trait traverse toute la roue. Quelle roue donne autant de chances au noir qu'au blanc ?
    kind: choice
    choices:
      - {kind: pie, height: 22, values: [d, 180 - d, 0, 0, d, 180 - d, 0, 0], fills: "## . ## . ## . ## .", start: angle}
      - {kind: pie, height: 22, values: [e, 50, 65 - e, 65, e, 50, 65 - e, 65], fills: "## . ## . ## . ## .", start: angle + 10}
      - {kind: pie, height: 22, values: [70, e, 45, 65 - e, 70, e, 45, 65 - e], fills: "## . ## . ## . ## .", start: angle + 70}
      - {kind: pie, height: 22, values: [a, b, c, a, b, c, 0, 0], fills: "## . ## . ## . ## .", start: angle + 40}
    answer: D
    reward: {strength: 1}
    hint: Compare chaque part avec celle qui est juste en face.
    explanation: >
      Deux parts face à face ont la même taille. Sur la roue {answer}, chaque part noire a une part blanche en face :
      le noir couvre donc la moitié de la roue. Sur les autres, une couleur l'emporte.
    proof:
      # The black parts are the 1st, the 3rd, the 5th and the 7th.
      given: ["cell(choice, 1, 1) + cell(choice, 1, 3) + cell(choice, 1, 5) + cell(choice, 1, 7) = sum(choice) / 2"]
      find: choice
