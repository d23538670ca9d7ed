# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1310
    level: 1
    title: Sans rendre la monnaie
    picture: 🪙
    strand: measure
    family: purse-of-coins
    ages: [8, 9]
    difficulty: 3
    topics: [money, addition]
    let:
      b: 2
      c: 3
      d: 5
      e: 20
      trois: 1 + b + c
      quatre: trois + d
      # Read from the right, the digit of rank p is the number of ways to pay p écus.
      façons: (1 + 10) * (1 + 10^b) * (1 + 10^c) * (1 + 10^d) * (1 + 10^e)
    vary: {c: 2..4, d: 4..8, e: [18, 20, 25]}
    keep: [c < d, d <= trois + 1, e > quatre + 1]
    text: >
      Avec ces cinq pièces, tu peux payer exactement 1 écu, 2 écus, 3 écus… Quel est le premier prix impossible à payer
      exactement ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [13, 0], C: [26, 0], D: [39, 0], E: [52, 0]}
      circles: [{center: A, radius: 5}, {center: B, radius: 4}, {center: C, radius: 6}, {center: D, radius: 4.6},
        {center: E, radius: 4.3}]
      labels: [{at: [0, 0], label: "{d}"}, {at: [13, 0], label: 1}, {at: [26, 0], label: "{e}"}, {at: [39, 0], label: "{c}"},
        {at: [52, 0], label: "{b}"}]
      description: >
        Cinq pièces, marquées {d}, 1, {e}, {c} et {b}.
    answer: 12
    unit: écu|écus
    reward: {strength: 1, agility: 2}
    hint: Commence par les petites pièces. Jusqu'où peux-tu aller sans la plus grosse ?
    explanation: >
      Avec 1, {b} et {c}, on paie tous les prix jusqu'à {trois}. Avec la pièce de {d} en plus, on va jusqu'à {quatre}.
      Pour {answer} écus, ces quatre pièces ne suffisent plus, et celle de {e} est trop grosse.
    proof:
      unknowns: {prix: 1..30}
      firm: [prix]
      given: [floor(façons / 10^prix) mod 10 = 0]
      minimum: prix

  - number: 1413
    level: 1
    title: La tirelire de Maya
    picture: 🐷
    strand: measure
    family: purse-of-coins
    ages: [8, 9]
    difficulty: 2
    topics: [money, multiplication]
    let: {p: 2, q: 5, n: 6, plus: q - p, gain: n * plus}
    vary: {p: [1, 2], n: 3..9}
    keep: [gain mod q != 0]
    text: >
      Maya n'a que des pièces de {p} {p|écu|écus}. Une fée les transforme toutes : cela fait {gain} écus de plus !
      Combien d'écus Maya a-t-elle maintenant ?
    figure:
      kind: drawing
      height: 20
      points: {A: [0, 0], B: [26, 0], C: [8, 0], D: [18, 0], E: [16, 1.3], F: [16, -1.3]}
      circles: [{center: A, radius: 6}, {center: B, radius: 6}]
      segments: [C D, E D F]
      labels: [{at: [0, 0], label: "{p} {p|écu|écus}"}, {at: [26, 0], label: "{q} écus"}, {at: [13, 4], label: 🧚}]
      description: >
        Une fée transforme une pièce de {p} {p|écu|écus} en une pièce de {q} écus.
    answer: 30
    unit: écu|écus
    reward: {intelligence: 1, agility: 1}
    hint: Combien Maya gagne-t-elle avec une seule pièce ?
    explanation: >
      Chaque pièce fait gagner {q} - {p} = {plus} écus. Maya a donc {n} pièces, car {n} × {plus} = {gain}. Elles valent
      maintenant {n} × {q} = {answer} écus.
    proof:
      unknowns: {pièces: 1..99}
      given: [q * pièces = p * pièces + gain]
      find: q * pièces
