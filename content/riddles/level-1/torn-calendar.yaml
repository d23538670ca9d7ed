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
      dessous: a + 7
      pas: abs(j - i)
      côté: if(j > i, "droite", "gauche")
      date: a + 7 + j - i
      vrai_b: b + 8
      faux_b: b + 11
      vrai_c: c + 6
      faux_c: c + 7
      vrai_d: d + 6
      faux_d: d + 8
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
      Une case plus bas, on ajoute 7. Dans le morceau {answer}, sous le {a} vient le {dessous}, et {pas}
      {pas|case|cases} à sa {côté}, c'est bien le {date}. Dans les autres, il faudrait {vrai_b} au lieu de {faux_b},
      {vrai_c} au lieu de {faux_c}, et {vrai_d} au lieu de {faux_d}.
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
