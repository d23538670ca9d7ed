# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14023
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
    reward: {strength: 1}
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

  - number: 14057
    level: 2
    title: Le collier sans fin
    picture: 📿
    strand: patterns
    family: neighbour-rules
    ages: [12, 13]
    difficulty: 2
    topics: [patterns, negatives]
    let: {a: 3, b: 8, c: b - a, d: -a, e: -b, f: -c, tours: 16, place: 4, n: 6 * tours + place}
    vary: {a: 2..9, b: a + 1..12, tours: 8..20, place: 3..6}
    keep:
      - c != a
    text: >
      Après la première perle, chaque nombre, positif ou négatif, est la somme de ses deux voisins.

      Quel nombre porte la {n:ordinal} perle ?
    figure: {kind: row, shape: bead, items: ["{a}", "{b}", "", "", "", ...]}
    answer: -3
    reward: {strength: 1}
    hint: Calcule une dizaine de perles. Que remarques-tu ?
    explanation: >
      On trouve {a} ; {b} ; {c} ; {d} ; {e} ; {f}, puis tout recommence. Comme {n} = 6 × {tours} + {place}, la perle
      cherchée est comme la {place:ordinal} : {answer}.
    proof:
      start: {rang: 2, avant: a, ici: b}
      moves:
        - set: {rang: rang + 1, avant: ici, ici: ici - avant}
      until: rang = n
      find: ici
