# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2325
    level: 2
    title: La note effacée
    picture: 📝
    strand: logic
    family: test-papers
    ages: [12, 13]
    difficulty: 3
    topics: [logic]
    let:
      lot: 5770
      a: shuffle("V V V V V F F F F", lot)
      contraire: replace(replace(replace(a, "V", "x"), "F", "V"), "x", "F")
      i: 3
      j: 5
      k: 7
      suit: 1
      b: put(put(put(a, 1, i, cell(contraire, 1, i)), 1, j, cell(contraire, 1, j)), 1, k, cell(contraire, 1, k))
      c: put(put(contraire, 1, i, cell(a, 1, i)), 1, k, cell(if(suit, a, contraire), 1, k))
      crabe: 1
      lapin: crabe + 3
      ici: 1 + suit
      ailleurs: 6 - crabe
      copies: above(above(beside("🐰", a), beside("🦀", b)), beside("🦉", c))
    vary: {lot: 1..9999, i: 1..3, j: 4..6, k: 7..9, suit: 0..1, crabe: 1..5}
    keep:
      - answer != crabe and answer != lapin
    text: >
      Voici trois copies d'un « vrai ou faux ». Le lapin a {lapin} bonnes réponses, et le crabe en a {crabe}.

      Combien le hibou en a-t-il ?
    figure: {kind: grid, cells: "{copies}"}
    answer: 7
    unit: réponses
    reward: {strength: 2, agility: 1}
    hint: Sur combien de questions le lapin et le crabe diffèrent-ils ? Compare avec leurs notes.
    explanation: >
      Le lapin a 3 points de plus que le crabe, avec seulement 3 réponses différentes : ces trois-là sont justes, et le
      hibou en a {ici}. Aux 6 autres questions, le lapin a {crabe} {crabe|point|points} et le hibou dit toujours le
      contraire : il en gagne {ailleurs}. Total : {answer}.
    proof:
      unknowns:
        q1: [V, F]
        q2: [V, F]
        q3: [V, F]
        q4: [V, F]
        q5: [V, F]
        q6: [V, F]
        q7: [V, F]
        q8: [V, F]
        q9: [V, F]
      given:
        - >-
          (q1 = cell(figure, 1, 2)) + (q2 = cell(figure, 1, 3)) + (q3 = cell(figure, 1, 4)) + (q4 = cell(figure,
          1, 5)) + (q5 = cell(figure, 1, 6)) + (q6 = cell(figure, 1, 7)) + (q7 = cell(figure, 1, 8)) + (q8 =
          cell(figure, 1, 9)) + (q9 = cell(figure, 1, 10)) = lapin
        - >-
          (q1 = cell(figure, 2, 2)) + (q2 = cell(figure, 2, 3)) + (q3 = cell(figure, 2, 4)) + (q4 = cell(figure,
          2, 5)) + (q5 = cell(figure, 2, 6)) + (q6 = cell(figure, 2, 7)) + (q7 = cell(figure, 2, 8)) + (q8 =
          cell(figure, 2, 9)) + (q9 = cell(figure, 2, 10)) = crabe
      find: >-
        (q1 = cell(figure, 3, 2)) + (q2 = cell(figure, 3, 3)) + (q3 = cell(figure, 3, 4)) + (q4 = cell(figure, 3,
        5)) + (q5 = cell(figure, 3, 6)) + (q6 = cell(figure, 3, 7)) + (q7 = cell(figure, 3, 8)) + (q8 =
        cell(figure, 3, 9)) + (q9 = cell(figure, 3, 10))
