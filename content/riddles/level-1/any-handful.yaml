# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1229
    level: 1
    title: Sages ou farceurs
    picture: 🧝
    strand: logic
    family: any-handful
    ages: [8, 10]
    difficulty: 2
    topics: [logic]
    let: {n: 14}
    vary: {n: 10..30 step 2}
    text: >
      {n} lutins sont sages ou farceurs. Prends deux lutins, n'importe lesquels : il y a toujours au moins un farceur.
      Le lutin Pim est sage.

      Combien sont farceurs ?
    answer: 13
    unit: lutins
    reward: {agility: 2}
    hint: Que se passe-t-il si tu prends Pim avec un autre lutin ?
    explanation: >
      Prends Pim avec n'importe quel autre lutin : comme Pim est sage, l'autre est farceur. Ils le sont donc tous, sauf
      Pim : {n} - 1 = {answer}.
    proof:
      unknowns: {sages: 0..n, farceurs: 0..n}
      given:
        - sages + farceurs = n
        - sages >= 1
        - binomial(sages, 2) = 0
      find: farceurs
