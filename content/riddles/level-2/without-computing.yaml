# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2409
    level: 2
    title: Le record de froid
    picture: 🥶
    strand: arithmetic
    family: without-computing
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, decimals]
    let: {i: 378, n: -i / 10, k: 0.8}
    vary: {i: 231..689, k: [0.6, 0.7, 0.8, 0.9]}
    keep:
      - i mod 10 != 0
    text: >
      Le yéti adore les nombres très froids, mais déteste les calculs.

      Lequel de ces résultats est le plus petit ?
    kind: choice
    choices:
      - {text: "{n} × {k}", value: n * k}
      - {text: "{n} − {k}", value: n - k}
      - {text: "{n} × (−{k})", value: -n * k}
      - {text: "{n} + {k}", value: n + k}
      - {text: "{n} ÷ {k}", value: n / k}
    answer: E
    reward: {strength: 1, agility: 1}
    hint: >
      Diviser par un nombre entre 0 et 1, est-ce que cela rapproche de zéro ?
    explanation: >
      Le plus petit est le négatif le plus loin de zéro. Multiplier par {k} rapproche de zéro, et soustraire {k} n'en
      éloigne même pas de 1. Diviser par {k} en éloigne de plus d'un dixième du nombre, donc de plus de 2.
    proof:
      minimum: choice
