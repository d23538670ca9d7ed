# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1615
    level: 1
    title: Les sauts du grillon
    picture: 🦗
    strand: logic
    family: checkerboard-walks
    ages: [10, 11]
    difficulty: 3
    topics: [space, multiples]
    let:
      h: 4
      l: 8
      r0: 2
      c0: 3
      n: 3
      plan: put(blank(h, l), r0, c0, "🦗")
      couleur: if(n mod 2 = 0, "sa couleur de départ", "l'autre couleur")
    vary: {l: 7..9, r0: 1..h, c0: 2..l - 1, n: 3..5}
    keep:
      - 2 * answer < h * l - 2
    text: >
      Le grillon fait exactement {n} sauts d'une case, jamais en diagonale. Il peut revenir en arrière.

      Sur combien de cases différentes peut-il finir ?
    figure: {kind: grid, cells: "{plan}", height: 26}
    answer: 11
    unit: cases
    reward: {strength: 1, agility: 2}
    hint: Colorie les cases comme un damier. Que fait chaque saut ?
    explanation: >
      Sur un damier, chaque saut change de couleur. Après {n} sauts, le grillon est donc sur {couleur}. Grâce aux
      allers-retours, toutes les cases de cette couleur à {n} sauts ou moins conviennent : il y en a {answer}.
    proof:
      start: {r: 'row_of(figure, "🦗")', c: 'column_of(figure, "🦗")', sauts: 0}
      moves:
        - {if: r > 1, set: {r: r - 1, sauts: sauts + 1}}
        - {if: c < columns(figure), set: {c: c + 1, sauts: sauts + 1}}
        - {if: r < rows(figure), set: {r: r + 1, sauts: sauts + 1}}
        - {if: c > 1, set: {c: c - 1, sauts: sauts + 1}}
      until: sauts = n
      firm: [r, c, sauts]
      count: [r, c]

  - number: 1727
    level: 1
    title: Un tas de grains par case
    picture: 🐭
    strand: logic
    family: checkerboard-walks
    ages: [10, 11]
    difficulty: 3
    topics: [space, logic, addition]
    let:
      lot: 7506
      petit: 1
      perdu: 3
      voisines: shuffle(beside(perdu, part(shuffle("7 8 9 7 8 9 7", lot), 1, 1, 1, 5)), lot + 1)
      autres: shuffle(beside(petit, part(shuffle("2 3 4 5 6 7", lot + 2), 1, 1, 1, 3)), lot + 3)
      plan: deal(deal("🐭 x y x | x y x y | 🚪 x y x", "x", voisines), "y", autres)
      total: sum(plan)
      laissée: column_of(voisines, perdu)
      route: >-
        if(laissée = 1, "↓ → → ↑ → ↓ ↓ ← ← ←",
        if(laissée = 2, "↓ → ↑ → ↓ → ↓ ← ← ←",
        if(laissée = 3, "→ → → ↓ ↓ ← ↑ ← ↓ ←",
        if(laissée = 4, "↓ → ↑ → → ↓ ↓ ← ← ←",
        if(laissée = 5, "→ → → ↓ ↓ ← ↑ ← ← ↓",
        "→ → → ↓ ← ↓ ← ↑ ← ↓")))))
    vary: {lot: 1..9999, petit: 1..2, perdu: 3..6}
    keep:
      - answer = total - perdu
    text: >
      Les nombres sont des tas de grains. La souris va à la porte, sans diagonale et sans repasser sur une case.

      Combien de grains peut-elle ramasser, au maximum ?
    figure: {kind: grid, cells: "{plan}", height: 25}
    answer: 53
    unit: grains
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: "Elle ne peut pas tout visiter. Colorie un damier : quelle case peut-elle laisser ?"
    explanation: >
      Sur un damier, la souris et la porte ont la même couleur : le trajet laisse donc une case de l'autre couleur. La
      moins riche de celles-là a {perdu} grains. Le trajet {route} ramasse tout le reste : {total} - {perdu} = {answer}.
    proof:
      # `vues` has one binary digit for each cell that was visited.
      start: {r: 1, c: 1, vues: 1, grains: 0}
      moves:
        - if: cell(figure, r - 1, c) != "_" and floor(vues / 2^(4 * r + c - 9)) mod 2 = 0
          set:
            r: r - 1
            vues: vues + 2^(4 * r + c - 9)
            grains: grains + if(cell(figure, r - 1, c) = "🚪", 0, cell(figure, r - 1, c))
        - if: cell(figure, r, c + 1) != "_" and floor(vues / 2^(4 * r + c - 4)) mod 2 = 0
          set:
            c: c + 1
            vues: vues + 2^(4 * r + c - 4)
            grains: grains + if(cell(figure, r, c + 1) = "🚪", 0, cell(figure, r, c + 1))
        - if: cell(figure, r + 1, c) != "_" and floor(vues / 2^(4 * r + c - 1)) mod 2 = 0
          set:
            r: r + 1
            vues: vues + 2^(4 * r + c - 1)
            grains: grains + if(cell(figure, r + 1, c) = "🚪", 0, cell(figure, r + 1, c))
        - if: cell(figure, r, c - 1) != "_" and floor(vues / 2^(4 * r + c - 6)) mod 2 = 0
          set:
            c: c - 1
            vues: vues + 2^(4 * r + c - 6)
            grains: grains + if(cell(figure, r, c - 1) = "🚪", 0, cell(figure, r, c - 1))
      until: cell(figure, r, c) = "🚪"
      firm: [r, c, vues]
      maximum: grains
