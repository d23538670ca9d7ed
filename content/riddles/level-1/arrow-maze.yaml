# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1220
    level: 1
    title: Le palais des vents
    picture: 💎
    strand: logic
    family: arrow-maze
    ages: [8, 9]
    difficulty: 2
    topics: [algorithms, space]
    let:
      lot: 2845
      r: 2
      c: 3
      centre: put(put(put(put(blank(4, 6), r, c, "💎"), r, c - 1, "→"), r, c + 1, "←"), 5 - r, c, if(r = 2, "↑", "↓"))
      plan: scatter(scatter(scatter(scatter(centre, "↑", 5, lot), "→", 5, lot), "↓", 5, lot), "←", 5, lot)
    vary: {lot: 1..9999, r: 2..3, c: 3..4}
    keep:
      - 6 <= answer <= 13
    text: >
      Chaque flèche t'envoie sur la case voisine qu'elle montre, et ainsi de suite.

      De combien de flèches peux-tu partir pour arriver au diamant ?
    figure: {kind: grid, cells: "{plan}", height: 27}
    answer: 7
    unit: flèches
    reward: {intelligence: 2}
    hint: "Pars du diamant : quelles flèches le montrent ? Et qui montre celles-là ?"
    explanation: >
      Inutile d'essayer toutes les cases. On colorie les flèches qui montrent le diamant, puis celles qui montrent une
      case coloriée, et ainsi de suite. On en trouve {answer}.
    proof:
      # `départ` first runs over the 24 cells, and the walk then begins from each.
      start: {départ: 0, ligne: 0, colonne: 0, parti: 0}
      moves:
        - {if: parti = 0 and départ < 23, set: {départ: départ + 1}}
        - {if: parti = 0, set: {parti: 1, ligne: floor(départ / 6) + 1, colonne: départ mod 6 + 1}}
        - {if: 'cell(figure, ligne, colonne) = "↑"', set: {ligne: ligne - 1}}
        - {if: 'cell(figure, ligne, colonne) = "→"', set: {colonne: colonne + 1}}
        - {if: 'cell(figure, ligne, colonne) = "↓"', set: {ligne: ligne + 1}}
        - {if: 'cell(figure, ligne, colonne) = "←"', set: {colonne: colonne - 1}}
      until: cell(figure, ligne, colonne) = "💎" and départ != 6 * (r - 1) + c - 1
      firm: [départ, parti]
      count: départ
