# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1535
    level: 1
    title: La potion ratée
    picture: 🧪
    strand: fractions
    family: mend-the-recipe
    ages: [10, 11]
    difficulty: 3
    topics: [proportion]
    let: {n: 2, k: 3, eau: n * k}
    vary: {n: 2..6, k: 2..5}
    keep: [n != k]
    text: >
      Une potion demande {k} verres d'eau par verre de sirop. Le mage en fait un grand chaudron. Il suit la recette,
      sauf {n} fois, où il verse un verre de sirop au lieu d'un verre d'eau.

      Combien de verres d'eau doit-il ajouter pour corriger le goût ?
    answer: 8
    unit: verres
    reward: {intelligence: 1, agility: 2}
    hint: Peu importe la taille du chaudron. Le mage a fait deux erreurs à la fois. Répare l'une, puis l'autre.
    explanation: >
      Il faut d'abord verser les {n} verres d'eau oubliés. Puis les {n} verres de sirop en trop demandent
      {n} × {k} = {eau} verres d'eau. Cela fait {n} + {eau} = {answer} verres, quel que soit le chaudron.
    proof:
      unknowns: {sirop_prévu: positive, eau_prévue: positive, ajout: positive}
      given: [eau_prévue = k * sirop_prévu, eau_prévue - n + ajout = k * (sirop_prévu + n)]
      find: ajout
