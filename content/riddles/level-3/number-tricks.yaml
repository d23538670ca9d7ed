# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3244
    level: 3
    title: Le secret du sphinx
    picture: 🤫
    strand: arithmetic
    family: number-tricks
    ages: [14, 17]
    difficulty: 3
    topics: [algebra, powers]
    let: {s: 5, carré: s^2}
    vary: {s: 3..12}
    text: >
      Le sphinx pense à un nombre x. Il te révèle seulement ceci :

      x + 1/x = {s}

      Combien vaut x² + 1/x² ?
    answer: 23
    reward: {intelligence: 1, agility: 3}
    hint: >
      Inutile de chercher x. Que vaut le produit de x par 1/x ?
    explanation: >
      Le carré de x + 1/x vaut {carré}. Il contient x² et 1/x², plus le double produit de x par 1/x, qui vaut 2. Il
      reste donc {carré} - 2 = {answer}.
    proof:
      unknowns: {x: real}
      given:
        - x + 1 / x = s
      find: x^2 + (1 / x)^2
