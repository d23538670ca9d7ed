# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2324
    level: 2
    title: Le vote des trolls
    picture: 📜
    strand: fractions
    family: close-vote
    ages: [12, 13]
    difficulty: 1
    topics: [percentages, data]
    let: {d: 5, p: 50 + d, q: 50 - d, k: 6, fois: 100 / d}
    vary: {d: [2, 4, 5, 10], k: 3..12}
    keep: [k != d, k != 2 * d, (k * fois) mod 2 = 0]
    text: >
      Voici le résultat du vote des trolls. Si {k} d'entre eux avaient voté non au lieu de oui, il y aurait eu égalité.

      Combien de trolls ont voté ?
    figure: {kind: pie, values: [p, q], labels: ["oui : {p} %", "non : {q} %"], fills: "# .", height: 30}
    answer: 120
    unit: trolls
    reward: {intelligence: 1, agility: 1}
    hint: Quel pourcentage du disque doit changer de camp ?
    explanation: >
      Pour l'égalité, le oui doit descendre de {p} % à 50 % : les {k} trolls font donc {d} % des votants, et non l'écart entier.
      Il y a {fois} × {k} = {answer} votants.
    proof:
      unknowns: {votants: positive}
      given: [votants * p / 100 - k = votants * q / 100 + k]
      find: votants
