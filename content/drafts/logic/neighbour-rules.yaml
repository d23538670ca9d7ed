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
    let: {a: 4, b: 7, c: 5, s: a + b + c}
    vary: {a: 2..9, b: 2..9, c: 2..9}
    keep:
      - distinct(a, b, c)
    text: >
      Trois wagons qui se suivent portent toujours {s} lutins en tout.

      Combien de lutins le wagon « ? » porte-t-il ?
    figure: {kind: row, shape: card, items: ["{a}", "", "", "", "", "?", "", "{b}"]}
    answer: 5
    unit: lutins
    reward: {strength: 1}
    hint: Compare le premier groupe de wagons avec le groupe décalé d'un wagon.
    explanation: >
      Quand on décale le groupe d'un wagon, celui qui entre vaut celui qui sort : les nombres se répètent tous les trois
      wagons. L'avant-dernier porte donc {a} lutins, et le wagon cherché {s} - {a} - {b} = {answer}.
    proof:
      unknowns: {w1: real, w2: real, w3: real, w4: real, w5: real, w6: real, w7: real, w8: real}
      given:
        - w1 = a
        - w8 = b
        - w1 + w2 + w3 = s
        - w2 + w3 + w4 = s
        - w3 + w4 + w5 = s
        - w4 + w5 + w6 = s
        - w5 + w6 + w7 = s
        - w6 + w7 + w8 = s
      find: w6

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
