# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1343
    level: 1
    title: Le calendrier déchiré
    picture: 🗓️
    strand: measure
    family: torn-calendar
    ages: [8, 9]
    difficulty: 2
    topics: [time, patterns]
    let:
      a: 9
      b: 4
      c: 15
      d: 12
      i: 1
      j: 3
      bon: put(put(blank(2, 3), 1, i, a), 2, j, a + 7 + j - i)
      dix: put(put(blank(2, 3), 1, 2, b), 2, 3, b + 11)
      sept: put(put(blank(2, 3), 1, 3, c), 2, 2, c + 7)
      sens: put(put(blank(2, 3), 1, 2, d), 2, 1, d + 8)
    vary: {a: 4..20, b: 3..18, c: 4..22, d: 3..21, i: 1..3, j: 1..3}
    keep: [i != j, "distinct(a, b, c, d)"]
    text: >
      Sur un calendrier, chaque ligne a 7 jours. Un seul de ces morceaux vient d'un calendrier. Lequel ?
    kind: choice
    choices:
      - {kind: grid, cells: "{bon}", height: 15}
      - {kind: grid, cells: "{sept}", height: 15}
      - {kind: grid, cells: "{dix}", height: 15}
      - {kind: grid, cells: "{sens}", height: 15}
    answer: A
    reward: {intelligence: 1, agility: 1}
    hint: Quelle date se trouve juste sous une autre ?
    explanation: >
      On ajoute 7 en descendant d'une case, et 1 en allant à droite. Seul le morceau {answer}, où l'on part du {a},
      respecte ces deux règles.
    proof:
      unknowns: {coin: 1..22}
      firm: [coin]
      given:
        - cell(choice, 1, 1) = "." or cell(choice, 1, 1) = coin
        - cell(choice, 1, 2) = "." or cell(choice, 1, 2) = coin + 1
        - cell(choice, 1, 3) = "." or cell(choice, 1, 3) = coin + 2
        - cell(choice, 2, 1) = "." or cell(choice, 2, 1) = coin + 7
        - cell(choice, 2, 2) = "." or cell(choice, 2, 2) = coin + 8
        - cell(choice, 2, 3) = "." or cell(choice, 2, 3) = coin + 9
      find: choice

  - number: 1730
    level: 1
    title: La croix du calendrier
    picture: 📅
    strand: measure
    family: torn-calendar
    ages: [10, 11]
    difficulty: 2
    topics: [time, patterns]
    let: {c: 16, somme: 5 * c}
    vary: {c: 9..23}
    keep: [c != 14]
    text: >
      Ce morceau vient du calendrier d'un mois, où chaque ligne est une semaine. La somme des cinq dates est {somme}.
      Quelle est la date du haut ?
    figure:
      kind: grid
      height: 26
      cells: |
        _ ? _
        . . .
        _ . _
    answer: 9
    reward: {intelligence: 1, agility: 1}
    hint: Compare chaque date à celle du centre.
    explanation: >
      Autour du centre, il y a 1 de moins et 1 de plus, 7 de moins et 7 de plus. La somme vaut donc 5 fois le centre,
      qui est le {c}. Une semaine plus tôt, c'est le {answer}.
    proof:
      unknowns: {haut: 1..31, centre: 1..31, bas: 1..31}
      given:
        - centre = haut + 7
        - bas = centre + 7
        - haut + (centre - 1) + centre + (centre + 1) + bas = somme
      find: haut
