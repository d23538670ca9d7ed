# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1440
    level: 1
    title: Le manchot invisible
    picture: 🐧
    strand: logic
    family: ice-slides
    ages: [8, 9]
    difficulty: 2
    topics: [space, logic]
    let:
      lot: 7913
      t: 3
      modèle: >-
        if(t = 1, "## x . . . x | . . . . . . | . . . . x . | . . . o ## x",
        if(t = 2, "x ## o . . . | . x . . . . | . . . . . . | x . . . ## x",
        if(t = 3, "x . . . . x | ## x . . . . | o . . . . x | . . . . . ##",
        if(t = 4, "x . . ## x . | . . . x . . | . . . . . . | x ## o . . .",
        if(t = 5, ". . . o ## x | . . . . . . | . . x . . . | . x ## . . x",
        ". . . . x ## | o . . . . . | ## x . . . . | x . . . . x")))))
      route: >-
        if(t = 1, "↑ ← ↓ →",
        if(t = 2, "↓ → ↑ ←",
        if(t = 3, "→ ↓ ← ↑",
        if(t = 4, "↑ → ↓ ←",
        if(t = 5, "↓ ← ↑ →",
        "→ ↑ ← ↓")))))
      lettres: shuffle("A B C D E", lot)
      plan: replace(deal(modèle, "x", lettres), "o", cell(lettres, 1, 5))
    vary: {lot: 1..9999, t: 1..6}
    text: >
      Un manchot invisible fait quatre glissades : {route}. Chaque fois, seul un bord ou une case noire l'arrête.

      Sur quelle lettre finit-il ?
    figure: {kind: grid, cells: "{plan}", height: 27}
    kind: text
    answer: B
    accept: ["la lettre {answer}", "le {answer}", "la case {answer}"]
    reward: {strength: 1, agility: 1}
    hint: >
      Tu ne sais pas d'où il part ? Essaie une case, puis une autre.
    explanation: >
      Peu importe son départ ! Les bords et les cases noires rassemblent peu à peu tous les trajets. Après {route}, ils
      finissent tous sur la lettre {answer}.
    proof:
      # At step 0 the penguin goes to any cell. All the starts must lead to one letter.
      start: {r: 1, c: 1, étape: 0}
      moves:
        - {if: étape = 0 and r < rows(figure), set: {r: r + 1}}
        - {if: étape = 0 and c < columns(figure), set: {c: c + 1}}
        - {if: 'étape = 0 and cell(figure, r, c) != "##"', set: {étape: 1}}
        - if: cell(route, 1, étape) = "↑"
          set:
            r: if(cell(figure, r - 1, c) = "##" or cell(figure, r - 1, c) = "_", r, r - 1)
            étape: étape + (cell(figure, r - 1, c) = "##" or cell(figure, r - 1, c) = "_")
        - if: cell(route, 1, étape) = "↓"
          set:
            r: if(cell(figure, r + 1, c) = "##" or cell(figure, r + 1, c) = "_", r, r + 1)
            étape: étape + (cell(figure, r + 1, c) = "##" or cell(figure, r + 1, c) = "_")
        - if: cell(route, 1, étape) = "←"
          set:
            c: if(cell(figure, r, c - 1) = "##" or cell(figure, r, c - 1) = "_", c, c - 1)
            étape: étape + (cell(figure, r, c - 1) = "##" or cell(figure, r, c - 1) = "_")
        - if: cell(route, 1, étape) = "→"
          set:
            c: if(cell(figure, r, c + 1) = "##" or cell(figure, r, c + 1) = "_", c, c + 1)
            étape: étape + (cell(figure, r, c + 1) = "##" or cell(figure, r, c + 1) = "_")
      until: étape = 5
      firm: [r, c, étape]
      find: cell(figure, r, c)

  - number: 1521
    level: 1
    title: Le poisson sur la glace
    picture: 🐧
    strand: logic
    family: ice-slides
    ages: [10, 11]
    difficulty: 3
    topics: [space, algorithms]
    let:
      lot: 6200
      r: 2
      c: 3
      côté: 2
      cible: put(put(blank(4, 7), r, c, "🐟"), r + cell("-1 0 1 0", 1, côté), c + cell("0 1 0 -1", 1, côté), "##")
      plan: scatter(scatter(cible, "##", 4, lot), "🐧", 1, lot)
      route: slides(plan, "🐧", "🐟")
    vary: {lot: 1..9999, r: 2..3, c: 2..6, côté: 1..4}
    keep:
      - 4 <= columns(route) <= 9
    text: >
      Le manchot glisse, jamais en diagonale, jusqu'à heurter un bord ou une case noire.

      Combien de glissades faut-il, au minimum, pour s'arrêter sur le poisson ?
    figure: {kind: grid, cells: "{plan}", height: 26}
    answer: 4
    unit: glissades
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: "Commence par la fin : d'où peut partir la dernière glissade ?"
    explanation: >
      La dernière glissade doit buter contre une case noire voisine du poisson. En remontant ainsi d'arrêt en arrêt, on
      trouve {answer} glissades : {route}.
    proof:
      find: columns(slides(figure, "🐧", "🐟"))
