# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3214
    level: 3
    title: L'automate en panne
    picture: 🤖
    strand: arithmetic
    family: without-computing
    ages: [14, 16]
    difficulty: 1
    topics: [algebra, powers]
    let: {n: 2468, k: 7, a: n - k, b: n + k}
    vary: {n: 1234..8765, k: 3..12}
    text: >
      L'automate à calculer est en panne, et pourtant son inventrice donne ce résultat aussitôt :

      {n}² − {a} × {b}

      Combien trouve-t-elle ?
    answer: 49
    reward: {agility: 1}
    hint: >
      Appelle n le premier nombre. Comment s'écrivent les deux autres ?
    explanation: >
      Avec n = {n}, le produit s'écrit (n − {k})(n + {k}), c'est-à-dire n² − {k}². Les n² s'en vont, et il reste {k}² =
      {answer}.
    proof:
      find: n^2 - a * b
