# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1529
    level: 1
    title: La fête de la rue
    picture: 🎈
    strand: logic
    family: meeting-points
    ages: [10, 11]
    difficulty: 1
    topics: [space, logic]
    let:
      lot: 8955
      v: 0
      serrées: scatter(blank(1, 6), "🏠", 4, lot)
      loin: 11
      tas: put(beside(serrées, blank(1, 5)), 1, loin, "🏠")
      rue: if(v = 0, tas, mirror(tas))
      rangs: deal(rue, "🏠", "1 2 3 4 5")
      m1: column_of(rangs, 1)
      m2: column_of(rangs, 2)
      m3: column_of(rangs, 3)
      m4: column_of(rangs, 4)
      m5: column_of(rangs, 5)
    vary: {lot: 1..9999, v: 0..1, loin: 9..11}
    keep:
      - abs(m1 + m5 - 2 * m3) >= 2
      - abs(m1 + m2 + m4 + m5 - 4 * m3) >= 3
    text: >
      Cinq lutins, un par maison, se donnent rendez-vous sur une case. À eux tous, ils veulent marcher le moins
      possible.

      Quelle case choisissent-ils ?
    figure: {kind: grid, cells: "{rue}", bottom: 1 2 3 4 5 6 7 8 9 10 11}
    answer: 3
    reward: {intelligence: 2}
    hint: "Décale le rendez-vous d'une case : combien de lutins y gagnent, combien y perdent ?"
    explanation: >
      Tant qu'il y a plus de lutins d'un côté, on gagne à se décaler vers eux. Le meilleur endroit est donc la maison du
      milieu, avec deux lutins de chaque côté : le numéro {answer}.
    proof:
      # The total is convex in x, so a cell that neither neighbour beats is the best.
      unknowns: {x: 1..11}
      firm: [x]
      given:
        - >-
          abs(x - m1) + abs(x - m2) + abs(x - m3) + abs(x - m4) + abs(x - m5) <= abs(x + 1 - m1) + abs(x + 1 - m2) +
          abs(x + 1 - m3) + abs(x + 1 - m4) + abs(x + 1 - m5)
        - >-
          abs(x - m1) + abs(x - m2) + abs(x - m3) + abs(x - m4) + abs(x - m5) <= abs(x - 1 - m1) + abs(x - 1 - m2) +
          abs(x - 1 - m3) + abs(x - 1 - m4) + abs(x - 1 - m5)
      find: x
