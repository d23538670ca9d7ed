# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1436
    level: 1
    title: Les wagons de nains
    picture: 🚃
    strand: patterns
    family: steady-neighbours
    ages: [8, 10]
    difficulty: 2
    topics: [addition, patterns]
    let: {a: 4, e: 3, b: a + e, monte: (7 + e) / 2, descend: 7 - monte}
    vary: {a: 4..12, e: [-3, -1, 1, 3]}
    text: >
      D'un wagon au suivant, il y a toujours un nain de plus ou un nain de moins.

      Combien de nains le wagon le plus rempli peut-il porter, au maximum ?
    figure: {kind: grid, cells: "{a} . . . . . . {b}"}
    answer: 9
    unit: nains
    reward: {intelligence: 1, agility: 1}
    hint: >
      Pars des deux bouts du train à la fois.
    explanation: >
      On monte de 1 en 1 depuis les deux bouts, jusqu'à se rejoindre. Depuis {a}, on monte {monte} fois, jusqu'à {answer}.
      Il reste juste assez de wagons pour redescendre {descend} fois, jusqu'à {b}.
    proof:
      start: {wagon: 1, nains: a, record: a}
      moves:
        - {if: wagon < 8, set: {wagon: wagon + 1, nains: nains + 1, record: "max(record, nains + 1)"}}
        - {if: wagon < 8 and nains > 0, set: {wagon: wagon + 1, nains: nains - 1}}
      until: wagon = 8 and nains = b
      firm: [wagon, nains]
      maximum: record
