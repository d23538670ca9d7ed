# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15059
    level: 1
    title: La potion ratée
    picture: 🧪
    strand: fractions
    family: mend-the-recipe
    ages: [10, 11]
    difficulty: 3
    topics: [proportion]
    let: {a: 2, k: 3, b: a * k, eau: b * k}
    vary: {a: 1..4, k: 2..5}
    keep: [3 <= b <= 12]
    text: >
      La recette demande {a} {a|verre|verres} de sirop pour {b} verres d'eau. Le mage distrait a versé {b} verres de sirop
      et {a} {a|verre|verres} d'eau !

      Combien de verres d'eau doit-il ajouter pour retrouver le bon goût ?
    answer: 16
    unit: verres
    reward: {strength: 1}
    hint: Il ne peut pas retirer de sirop. Combien d'eau faut-il pour un seul verre de sirop ?
    explanation: >
      Il faut {k} verres d'eau par verre de sirop, soit {b} × {k} = {eau} verres d'eau en tout.
      Il en a déjà versé {a} : il en ajoute {eau} - {a} = {answer}.
    proof:
      unknowns: {ajout: positive}
      given: [b / (a + ajout) = a / b]
      find: ajout
