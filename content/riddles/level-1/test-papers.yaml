# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1435
    level: 1
    title: Zéro pour la tortue
    picture: 🐢
    strand: logic
    family: test-papers
    ages: [8, 9]
    difficulty: 1
    topics: [logic]
    let:
      lot: 1195
      vrais: 4
      tortue: shuffle("V V V V F F F F F", lot)
      lapin: replace(scatter(blank(1, 9), "V", vrais, lot + 77), ".", "F")
      copies: above(beside("🐢", tortue), beside("🐰", lapin))
      écarts: differences(tortue, lapin)
    vary: {lot: 1..9999, vrais: 3..6}
    keep:
      - écarts >= 2
      - écarts != vrais
    text: >
      Deux élèves répondent vrai (V) ou faux (F) à neuf questions. La tortue se trompe partout.

      Combien de bonnes réponses a le lapin ?
    figure: {kind: grid, cells: "{copies}"}
    answer: 6
    unit: réponses
    reward: {intelligence: 1}
    hint: Quand le lapin répond comme la tortue, a-t-il raison ?
    explanation: >
      La tortue se trompe toujours. Le lapin a donc raison chaque fois qu'il répond autrement : cela arrive {answer} fois.
    proof:
      unknowns: {question: 2..10, juste: [V, F]}
      given:
        - cell(figure, 1, question) != juste
        - cell(figure, 2, question) = juste
      firm: [question]
      count: question
