# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1339
    level: 1
    title: Le bras de fer
    picture: 💪
    strand: counting
    family: knock-out
    ages: [8, 9]
    difficulty: 1
    topics: [counting]
    let: {n: 16}
    vary: {n: 12..30}
    text: >
      {n} trolls font un tournoi de bras de fer. Qui perd un match rentre chez lui.

      Après combien de matchs reste-t-il un seul troll ?
    answer: 15
    unit: matchs
    reward: {intelligence: 1, strength: 1}
    hint: Combien de trolls rentrent chez eux ?
    explanation: >
      Chaque match renvoie un seul troll chez lui. Tous doivent partir, sauf le champion : il faut {n} - 1 = {answer}
      matchs.
    proof:
      start: {trolls: n}
      moves:
        - if: trolls >= 2
          set: {trolls: trolls - 1}
      until: trolls = 1
      find: cost
