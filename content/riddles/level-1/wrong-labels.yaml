# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1444
    level: 1
    title: Les étiquettes mêlées
    picture: 🏷️
    strand: logic
    family: wrong-labels
    ages: [8, 9]
    difficulty: 3
    topics: [logic, addition]
    let: {a: 10, b: 3, c: 6, d: 20, s: b + c}
    vary: {a: 10..15, b: 2..8, c: 2..8, d: [20, 30, 40]}
    keep:
      - b != c
      - distinct(s, a + b, a + c)
    text: >
      On a échangé les étiquettes : toutes sont fausses. Ensemble, A et B contiennent {s} écus.

      Combien d'écus contiennent A et C ensemble ?
    figure:
      kind: row
      shape: chest
      items:
        - {label: A, caption: "{a} écus"}
        - {label: B, caption: "{b} écus"}
        - {label: C, caption: "{c} écus"}
        - {label: D, caption: "{d} écus"}
    answer: 23
    unit: écus
    reward: {strength: 2, agility: 2}
    hint: Une étiquette fausse dit ce que le coffre ne contient pas. Pense aussi au coffre D.
    explanation: >
      A et B se partagent {b} et {c}. B ne peut pas avoir {b} écus, donc A les a. D ne peut pas avoir {d} écus, donc C les
      a : {b} + {d} = {answer}.
    proof:
      unknowns: {dans_a: [a, b, c, d], dans_b: [a, b, c, d], dans_c: [a, b, c, d], dans_d: [a, b, c, d]}
      given:
        - distinct(dans_a, dans_b, dans_c, dans_d)
        - dans_a != a and dans_b != b and dans_c != c and dans_d != d
        - dans_a + dans_b = s
      find: dans_a + dans_c
