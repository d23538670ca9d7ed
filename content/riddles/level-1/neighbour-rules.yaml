# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1201
    level: 1
    title: Le train des lutins
    picture: 🚂
    strand: patterns
    family: neighbour-rules
    ages: [8, 10]
    difficulty: 3
    topics: [patterns, addition]
    let: {a: 3, monte: 5, descend: 7 - monte, b: a + monte - descend}
    vary: {a: 2..9, monte: 2..5}
    keep:
      - b >= 2
      - answer != a + b
    text: >
      D'un wagon au suivant, il y a toujours un lutin de plus ou un de moins.

      Combien de lutins, au maximum, peut avoir le wagon le plus rempli ?
    figure: {kind: row, shape: card, items: ["{a}", "", "", "", "", "", "", "{b}"]}
    answer: 8
    unit: lutins
    reward: {strength: 1, agility: 2}
    hint: Fais grandir les nombres en partant des deux bouts à la fois.
    explanation: >
      On monte le plus longtemps possible, puis on redescend juste à temps. De {a}, on monte {monte} fois jusqu'à {answer},
      puis on descend {descend} fois jusqu'à {b}.
    proof:
      start: {wagon: 1, lutins: a, record: a}
      moves:
        - if: wagon < columns(figure)
          set: {wagon: wagon + 1, lutins: lutins + 1, record: 'max(record, lutins + 1)'}
        - if: wagon < columns(figure) and lutins > 0
          set: {wagon: wagon + 1, lutins: lutins - 1}
      firm: [wagon, lutins]
      until: wagon = columns(figure) and lutins = b
      maximum: record
