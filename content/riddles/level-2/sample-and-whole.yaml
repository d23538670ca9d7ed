# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2448
    level: 2
    title: Le troll chanceux
    picture: 🍀
    strand: fractions
    family: sample-and-whole
    ages: [12, 13]
    difficulty: 2
    topics: [probability, proportion, fractions]
    let: {k: 4, lots: 6, sues: 16, hasard: k * lots, n: sues + hasard, bonnes: sues + lots, fausses: n - bonnes, m: k - 1}
    vary: {k: 3..5, lots: 3..8, sues: 6..30}
    keep: [n mod 5 = 0, n <= 60, "distinct(sues, fausses, hasard, lots)", sues != bonnes - n / k, sues != bonnes - bonnes / k]
    text: >
      Le sphinx pose {n} questions à un troll. Quand le troll sait, il répond juste. Sinon, il répond au hasard,
      et tombe juste exactement une fois sur {k}. Il donne {bonnes} bonnes réponses.

      À combien de questions savait-il répondre ?
    answer: 16
    unit: questions
    reward: {strength: 2}
    hint: Regarde plutôt ses mauvaises réponses. D'où viennent-elles toutes ?
    explanation: >
      Ses {fausses} erreurs viennent toutes du hasard, qui donne une bonne réponse pour {m} erreurs.
      Il a donc eu {fausses} ÷ {m} = {lots} coups de chance, et savait répondre à {bonnes} - {lots} = {answer} questions.
    proof:
      unknowns: {connues: 0..n, devinées: 0..n}
      given: [connues + devinées = n, connues + devinées / k = bonnes]
      find: connues
