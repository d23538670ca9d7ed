# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3244
    level: 3
    title: Le nombre et son reflet
    picture: 🪞
    strand: arithmetic
    family: number-tricks
    ages: [14, 17]
    difficulty: 3
    topics: [algebra, powers]
    let: {s: 5, carré: s^2}
    vary: {s: 3..12}
    text: >
      Le sphinx ajoute un nombre à son inverse, et trouve {s}. Puis il ajoute le carré de ce nombre au carré de son
      inverse.

      Combien trouve-t-il cette fois ?
    answer: 23
    reward: {intelligence: 1, agility: 3}
    hint: >
      Ne cherche pas le nombre. Élève la première somme au carré.
    explanation: >
      Le carré de la première somme contient les deux carrés, plus le double produit. Or un nombre multiplié par son
      inverse donne 1. Il reste donc {carré} - 2 = {answer}.
    proof:
      unknowns: {x: real}
      given:
        - x + 1 / x = s
      find: x^2 + (1 / x)^2
