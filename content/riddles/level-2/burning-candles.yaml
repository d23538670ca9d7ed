# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2336
    level: 2
    title: La mèche du pirate
    picture: 🧨
    strand: measure
    family: burning-candles
    ages: [12, 13]
    difficulty: 1
    topics: [time, speed]
    let: {tout: 50, t: 14, reste: tout - t, moitié: reste / 2}
    vary: {tout: [30, 40, 50, 60], t: 6..24 step 2}
    keep: [2 * t < tout, moitié != t]
    text: >
      Allumée à un seul bout, une mèche brûle en {tout} secondes. Un pirate l'allume à un bout, puis à l'autre {t}
      secondes plus tard.

      Pendant combien de secondes brûle-t-elle en tout ?
    answer: 32
    unit: secondes
    reward: {strength: 1, agility: 1}
    hint: Quand il allume l'autre bout, combien de temps la mèche aurait-elle encore brûlé ?
    explanation: >
      Après {t} secondes, il reste de quoi brûler {reste} secondes. Deux flammes se partagent ce reste, en {moitié}
      secondes. En tout, cela fait {t} + {moitié} = {answer} secondes.
    proof:
      # Each flame burns one unit of fuse a second.
      unknowns: {première: positive, seconde: positive}
      given: [première = t + seconde, première + seconde = tout]
      find: première
