# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15025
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
    reward: {strength: 1}
    hint: Regarde plutôt ses mauvaises réponses. D'où viennent-elles toutes ?
    explanation: >
      Ses {fausses} erreurs viennent toutes du hasard, qui donne une bonne réponse pour {m} erreurs.
      Il a donc eu {fausses} ÷ {m} = {lots} coups de chance, et savait répondre à {bonnes} - {lots} = {answer} questions.
    proof:
      unknowns: {connues: 0..n, devinées: 0..n}
      given: [connues + devinées = n, connues + devinées / k = bonnes]
      find: connues

  - number: 15029
    level: 3
    title: Le détecteur de vampires
    picture: 🧛
    strand: fractions
    family: sample-and-whole
    ages: [14, 16]
    difficulty: 1
    topics: [probability, percentages]
    let: {n: 21, p: 10, sains: n - 1, faux: sains * p / 100, bips: faux + 1}
    vary: {n: [21, 31, 41, 51, 61, 81, 101], p: [5, 10, 15, 20]}
    keep: [faux mod 1 = 0, faux >= 2, answer != p / 100]
    text: >
      Parmi {n} invités se cache un seul vampire. Le détecteur sonne toujours devant un vampire,
      mais il sonne aussi devant {p} % des autres invités. Il sonne devant un invité pris au hasard.

      Quelle est la probabilité que ce soit le vampire, en fraction ?
    answer: 1/3
    reward: {strength: 1}
    hint: Fais passer tous les invités devant le détecteur, et compte les sonneries.
    explanation: >
      Le détecteur sonne pour le vampire, et pour {p} % des {sains} autres, soit {faux} innocents.
      Sur ces {bips} suspects, un seul est le vampire : {answer:fraction}.
    proof:
      unknowns: {juste: positive, à_tort: positive}
      given: [juste = 1 / n, à_tort = (n - 1) / n * p / 100]
      find: juste / (juste + à_tort)
