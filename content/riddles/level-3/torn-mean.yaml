# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3209
    level: 3
    title: Les avis sur l'auberge
    picture: ⭐
    strand: arithmetic
    family: torn-mean
    ages: [14, 16]
    difficulty: 1
    topics: [data, algebra]
    let: {a: 2, b: 1, c: 4, d: 6, clé: 3 * a + 2 * b + c}
    vary: {a: 1..5, b: 1..6, c: 1..6}
    keep: ["distinct(a, b, c)"]
    text: >
      Une auberge est notée de 1 à 5 étoiles. Sa moyenne est exactement 4. Les barres déchirées pouvaient sortir du
      graphique.

      Combien de clients ont donné 5 étoiles ?
    figure:
      {kind: chart, values: [a, b, c, d, clé], names: [1, 2, 3, 4, 5], step: 1, to: 7, torn: [4, 5], written: true, numbers: false,
       title: Nombre de clients par note, height: 34}
    answer: 12
    unit: clients
    reward: {strength: 1}
    hint: Une note égale à la moyenne la fait-elle bouger ? Compte ce qui manque aux mauvaises notes.
    explanation: >
      Pour atteindre 4, il manque aux mauvaises notes {a} × 3 + {b} × 2 + {c} × 1 = {clé} étoiles.
      Chaque note de 5 en apporte une de trop : il en faut {answer}. Les notes de 4 ne changent rien.
    proof:
      unknowns: {quatre: positive, e: positive}
      given: [(a + 2 * b + 3 * c + 4 * quatre + 5 * e) / (a + b + c + quatre + e) = 4]
      find: e
