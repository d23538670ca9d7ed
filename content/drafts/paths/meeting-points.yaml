# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13036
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
    reward: {strength: 1}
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

  - number: 13054
    level: 2
    title: Le pique-nique
    picture: 🧺
    strand: logic
    family: meeting-points
    ages: [12, 13]
    difficulty: 3
    topics: [space, data]
    let:
      lot: 3986
      plan: deal(scatter(blank(4, 9), "x", 5, lot), "x", "🐭 🐸 🐰 🦊 🐻")
      l1: row_of(plan, "🐭")
      c1: column_of(plan, "🐭")
      l2: row_of(plan, "🐸")
      c2: column_of(plan, "🐸")
      l3: row_of(plan, "🐰")
      c3: column_of(plan, "🐰")
      l4: row_of(plan, "🦊")
      c4: column_of(plan, "🦊")
      l5: row_of(plan, "🐻")
      c5: column_of(plan, "🐻")
      colonnes: >-
        max(min(c1, c2, c3), min(c1, c2, c4), min(c1, c2, c5), min(c1, c3, c4), min(c1, c3, c5), min(c1, c4, c5),
        min(c2, c3, c4), min(c2, c3, c5), min(c2, c4, c5), min(c3, c4, c5))
      h: abs(c1 - colonnes) + abs(c2 - colonnes) + abs(c3 - colonnes) + abs(c4 - colonnes) + abs(c5 - colonnes)
      v: abs(l1 - l3) + abs(l2 - l3) + abs(l3 - l3) + abs(l4 - l3) + abs(l5 - l3)
    vary: {lot: 1..9999}
    keep:
      - colonnes > 1 and l3 > 1 and colonnes != 5 and h >= 9 and v >= 4
      - cell(plan, l3, colonnes) = "."
    text: >
      Les cinq amis se réunissent sur une même case, celle qu'ils veulent. Un pas mène à une case voisine, jamais en
      diagonale.

      Combien de pas font-ils en tout, au minimum ?
    figure: {kind: grid, cells: "{plan}", height: 27}
    answer: 18
    unit: pas
    reward: {strength: 1}
    hint: Choisis d'abord la meilleure colonne, sans penser aux lignes.
    explanation: >
      Les pas horizontaux et verticaux se comptent à part. Le mieux est la colonne de l'ami du milieu (la {colonnes}e)
      et la ligne de l'ami du milieu (la {l3}e depuis le haut) : {h} + {v} = {answer} pas.
    proof:
      unknowns: {ligne: 1..4, colonne: 1..9}
      firm: [ligne, colonne]
      minimum: >-
        abs(ligne - l1) + abs(colonne - c1) + abs(ligne - l2) + abs(colonne - c2) + abs(ligne - l3) + abs(colonne - c3)
        + abs(ligne - l4) + abs(colonne - c4) + abs(ligne - l5) + abs(colonne - c5)
