# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2305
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
    reward: {strength: 2}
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
