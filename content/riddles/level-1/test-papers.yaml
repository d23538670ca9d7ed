# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1435
    level: 1
    title: Quand ils sont d'accord
    picture: 🐢
    strand: logic
    family: test-papers
    ages: [8, 9]
    difficulty: 1
    topics: [logic]
    let:
      lot: 1195
      vrais: 4
      tortue: shuffle("V V V F F F F", lot)
      lapin: replace(scatter(blank(1, 7), "V", vrais, lot + 77), ".", "F")
      copies: above(beside("🐢", tortue), beside("🐰", lapin))
      écarts: differences(tortue, lapin)
      accords: 7 - écarts
      double: 2 * accords
    vary: {lot: 1..9999, vrais: 2..5}
    keep:
      - 2 <= écarts <= 5
    text: >
      Ces amis répondent vrai (V) ou faux (F) à sept questions. Quand ils répondent pareil, c'est juste.

      Combien de bonnes réponses ont-ils, à eux deux ?
    figure: {kind: grid, cells: "{copies}"}
    answer: 11
    unit: réponses
    reward: {intelligence: 1}
    hint: >
      Quand l'un dit vrai et l'autre faux, combien ont raison ?
    explanation: >
      Ils sont d'accord {accords} fois : cela fait {double} bonnes réponses. Les {écarts} autres fois, on ne sait pas
      qui a raison, mais il y en a toujours un seul ! En tout, {double} + {écarts} = {answer}.
    proof:
      # The true answer to each question.
      unknowns: {q1: [V, F], q2: [V, F], q3: [V, F], q4: [V, F], q5: [V, F], q6: [V, F], q7: [V, F]}
      given:
        - cell(figure, 1, 2) != cell(figure, 2, 2) or cell(figure, 1, 2) = q1
        - cell(figure, 1, 3) != cell(figure, 2, 3) or cell(figure, 1, 3) = q2
        - cell(figure, 1, 4) != cell(figure, 2, 4) or cell(figure, 1, 4) = q3
        - cell(figure, 1, 5) != cell(figure, 2, 5) or cell(figure, 1, 5) = q4
        - cell(figure, 1, 6) != cell(figure, 2, 6) or cell(figure, 1, 6) = q5
        - cell(figure, 1, 7) != cell(figure, 2, 7) or cell(figure, 1, 7) = q6
        - cell(figure, 1, 8) != cell(figure, 2, 8) or cell(figure, 1, 8) = q7
      find: >-
        (cell(figure, 1, 2) = q1) + (cell(figure, 2, 2) = q1) +
        (cell(figure, 1, 3) = q2) + (cell(figure, 2, 3) = q2) +
        (cell(figure, 1, 4) = q3) + (cell(figure, 2, 4) = q3) +
        (cell(figure, 1, 5) = q4) + (cell(figure, 2, 5) = q4) +
        (cell(figure, 1, 6) = q5) + (cell(figure, 2, 6) = q5) +
        (cell(figure, 1, 7) = q6) + (cell(figure, 2, 7) = q6) +
        (cell(figure, 1, 8) = q7) + (cell(figure, 2, 8) = q7)
