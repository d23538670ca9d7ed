# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15050
    level: 1
    title: La puce sur la règle
    picture: 🦗
    strand: fractions
    family: fraction-line
    ages: [10, 11]
    difficulty: 3
    topics: [fractions]
    let: {p: 1/3, q: 1/2, k: 2, saut: (q - p) / k, écart: q - p, fois: (1 - q) / écart}
    vary: {p: [1/3, 1/4, 1/6, 2/5, 3/8], q: [1/2, 1/3, 2/3], k: 2..4}
    keep: [q > p, fois mod 1 = 0, fois >= 2, 1 / écart <= 12]
    text: >
      Une puce fait des sauts tous égaux. Il lui en faut {k} pour aller de {p:fraction} à {q:fraction}.

      Combien de sauts lui faut-il encore pour arriver à 1 ?
    figure:
      {kind: scale, from: 0, to: 1, numbers: [0, 1], marks: [{at: p, label: "{p:fraction}"}, {at: q, label: "{q:fraction}"}]}
    answer: 6
    unit: sauts
    reward: {strength: 1}
    hint: Combien de fois le chemin déjà fait tient-il dans le chemin qui reste ?
    explanation: >
      En {k} sauts, la puce avance de {q:fraction} - {p:fraction} = {écart:fraction}. Ce chemin tient {fois} fois entre
      {q:fraction} et 1.
      Il lui faut encore {fois} × {k} = {answer} sauts.
    proof:
      unknowns: {longueur: positive, sauts: positive}
      given: [p + k * longueur = q, q + sauts * longueur = 1]
      find: sauts
