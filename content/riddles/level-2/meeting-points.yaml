# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2407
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
    reward: {strength: 2, agility: 2}
    hint: Choisis d'abord la meilleure colonne, sans penser aux lignes.
    explanation: >
      Les pas horizontaux et verticaux se comptent à part. De gauche à droite, le troisième ami est dans la {colonnes}e
      colonne ; de haut en bas, le troisième est dans la {l3}e ligne. S'en écarter éloigne plus d'amis que cela n'en
      rapproche : {h} + {v} = {answer} pas.
    proof:
      unknowns: {ligne: 1..4, colonne: 1..9}
      firm: [ligne, colonne]
      minimum: >-
        abs(ligne - l1) + abs(colonne - c1) + abs(ligne - l2) + abs(colonne - c2) + abs(ligne - l3) + abs(colonne - c3)
        + abs(ligne - l4) + abs(colonne - c4) + abs(ligne - l5) + abs(colonne - c5)
