# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14056
    level: 2
    title: Sous le tapis
    picture: 🧞
    strand: patterns
    family: endless-floors
    ages: [12, 13]
    difficulty: 1
    topics: [patterns, fractions]
    let: {tiers: 4, a: 3 * tiers, b: 7, décalage: 0}
    vary: {tiers: 3..7, b: [5, 7, 8, 10, 11], décalage: 0..2}
    keep:
      - a > b
    text: >
      Ce carrelage se poursuit dans tout le palais. Quelque part, un tapis couvre exactement un rectangle de {a} carreaux
      sur {b}.

      Combien de carreaux coloriés cache-t-il ?
    figure:
      kind: grid
      height: 22
      cells: |
        # . . # . . # . . # .
        . . # . . # . . # . .
        . # . . # . . # . . #
        # . . # . . # . . # .
        . . # . . # . . # . .
    answer: 28
    unit: carreaux
    reward: {strength: 1}
    hint: Prends trois carreaux qui se suivent, n'importe où. Combien sont coloriés ?
    explanation: >
      Sur trois carreaux qui se suivent, un seul est colorié, où que l'on commence. Chaque rangée de {a} en cache donc
      {tiers}, et le tapis {b} × {tiers} = {answer}.
    proof:
      unknowns: {x: 1..a, y: 1..b}
      given:
        - cell(figure, y mod 3 + 1, (x + décalage) mod 3 + 1) = "#"
      count: [x, y]
