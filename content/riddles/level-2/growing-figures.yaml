# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2445
    level: 2
    title: Les fenêtres du château
    picture: 🏰
    strand: patterns
    family: growing-figures
    ages: [12, 13]
    difficulty: 2
    topics: [patterns, multiples]
    let: {k: 9, bon: 12 * k + 9, x: bon - 6, y: bon + 3, z: bon + 4, w: bon - 9, ajouts: k - 1}
    vary: {k: 7..20}
    text: >
      On continue cette suite de fenêtres, avec quatre vitres carrées toujours plus grandes.

      Combien de cases coloriées une fenêtre peut-elle avoir ?
    figure:
      kind: grid
      height: 22
      cells: |
        _ _ _ _ _ _ _ # # # # # # #
        _ _ _ _ _ _ _ # . . # . . #
        # # # # # _ _ # . . # . . #
        # . # . # _ _ # # # # # # #
        # # # # # _ _ # . . # . . #
        # . # . # _ _ # . . # . . #
        # # # # # _ _ # # # # # # #
    kind: choice
    choices: ["{w}", "{x}", "{y}", "{bon}", "{z}"]
    answer: D
    reward: {strength: 1, agility: 1}
    hint: Combien de cases ajoute-t-on à chaque étape ? Pense au reste d'une division.
    explanation: >
      La première a 21 cases coloriées. À chaque étape, les six barres gagnent 2 cases chacune, soit 12 cases. Le nombre
      cherché est donc 21 plus un multiple de 12 : 21 + 12 × {ajouts} = {bon}.
    proof:
      unknowns: {vitre: 1..30}
      given:
        - (2 * vitre + 3)^2 - 4 * vitre^2 = choice
      firm: [vitre]
      find: choice
