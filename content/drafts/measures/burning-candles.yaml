# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16069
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
    reward: {strength: 1}
    hint: Quand il allume l'autre bout, combien de temps la mèche aurait-elle encore brûlé ?
    explanation: >
      Après {t} secondes, il reste de quoi brûler {reste} secondes. Deux flammes se partagent ce reste, en {moitié}
      secondes. En tout, cela fait {t} + {moitié} = {answer} secondes.
    proof:
      # Each flame burns one unit of fuse a second.
      unknowns: {première: positive, seconde: positive}
      given: [première = t + seconde, première + seconde = tout]
      find: première

  - number: 16085
    level: 3
    title: Le duel des chandelles
    picture: 🕯️
    strand: measure
    family: burning-candles
    ages: [14, 16]
    difficulty: 1
    topics: [proportion, time, length]
    let: {a: 6, b: 10, t: 4, ra: (a - t) / a, rb: (b - t) / b, même: 6, haute: même / ra, basse: même / rb}
    vary: {a: 4..8, b: 6..12, t: 2..5, même: [3, 4, 6, 8, 9, 10, 12]}
    keep: [t < a < b, haute = floor(haute), basse = floor(basse), haute <= 36, 1.3 <= haute / basse <= 2.5]
    text: >
      Ces bougies fondent régulièrement : la fine en {a} h, la grosse en {b} h. Allumées ensemble, elles ont la même
      hauteur après {t} h. Quelle est la hauteur de la grosse, neuve ?
    figure:
      kind: drawing
      height: 28
      points:
        {A: [0, 0], B: [2.5, 0], C: [2.5, 18], D: [0, 18], E: [7, 0], F: [13, 0], G: [13, 11], H: [7, 11], I: [1.25, 18],
         J: [1.25, 20], K: [10, 11], L: [10, 13]}
      polygons: [A B C D, E F G H]
      segments: [I J, K L]
      lengths: [{points: A D, label: "{haute} cm"}, {points: F G, label: "?"}]
    answer: 10
    unit: cm
    reward: {strength: 1}
    hint: Quelle fraction de chaque bougie reste-t-il quand elles ont la même hauteur ?
    explanation: >
      Après {t} h, il reste {ra:fraction} de la fine, soit {même} cm. Ces {même} cm font {rb:fraction} de la grosse.
      Neuve, elle mesure donc {answer} cm.
    proof:
      unknowns: {grosse: positive}
      given: [haute - t * haute / a = grosse - t * grosse / b]
      find: grosse
