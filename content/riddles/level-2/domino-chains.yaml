# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2339
    level: 2
    title: Les dominos du géant
    picture: 🎲
    strand: counting
    family: domino-chains
    ages: [12, 13]
    difficulty: 3
    topics: [counting]
    let: {n: 6, fois: n + 2, somme: n * (n + 1) / 2}
    vary: {n: 4..10}
    text: >
      Voici un jeu de dominos complet : chaque paire de nombres y est une fois. Celui du géant, complet aussi, va de 0 à
      {n}.

      Quelle est la somme de tous les nombres de son jeu ?
    figure:
      kind: grid
      height: 14
      cells: |
        0 _ 0 _ 0 _ 1 _ 1 _ 2
        0 _ 1 _ 2 _ 1 _ 2 _ 2
    answer: 168
    reward: {intelligence: 3, strength: 1}
    hint: Combien de fois un même nombre est-il écrit dans le jeu ? Attention à son double.
    explanation: >
      Chaque nombre est écrit une fois avec chacun des {n} autres, et deux fois sur son double : {fois} fois. Les nombres
      de 0 à {n} font {somme}, d'où {fois} × {somme} = {answer}.
    proof:
      unknowns: {petit: 0..n, grand: 0..n}
      given:
        - petit <= grand
      total: petit + grand
