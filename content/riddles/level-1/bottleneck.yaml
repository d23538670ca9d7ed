# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1320
    level: 1
    title: Le loup et le lapin
    picture: 🐺
    strand: logic
    family: bottleneck
    ages: [8, 9]
    difficulty: 2
    topics: [space, logic]
    let:
      lot: 416
      t: 2
      v: 0
      modèle: >-
        if(t = 1, ". . . . . ## ## . . ## | . . x . o . x . ## ## | . . . ## . . ## . x . | 🐺 ## . . ## . . . ## 🐰 | . x . ## . . . . x .",
        if(t = 2, "## . ## ## ## . . x . . | . x . x . ## . ## . ## | . . . ## ## . . . . 🐰 | 🐺 ## . . . o . . ## . | . x . . . . ## . x .",
        if(t = 3, ". x . . . . ## . . ## | 🐺 ## . x . . ## ## . 🐰 | . . ## . . o . x . . | . ## . . ## . . ## . . | . x . . ## . . x . ##",
        ". . . . . ## . . x . | . . . . o . x . ## . | . . ## ## . . . . ## . | 🐺 . x . ## ## . . x 🐰 | . . ## . x . ## . ## .")))
      lettres: shuffle("A B C D E F", lot)
      clé: cell(lettres, 1, 6)
      plan: replace(deal(if(v = 0, modèle, flip(modèle)), "x", lettres), "o", clé)
    vary: {lot: 1..9999, t: 1..4, v: 0..1}
    text: >
      Le loup évite les cases noires et ne va jamais en diagonale.

      Quelle case faut-il noircir pour sauver le lapin ?
    figure: {kind: grid, cells: "{plan}", height: 33}
    kind: text
    answer: D
    accept: ["la lettre {answer}", "le {answer}", "la case {answer}"]
    reward: {agility: 2}
    hint: >
      Des cases noires qui se touchent par un coin forment aussi un mur.
    explanation: >
      La case {answer} n'a pas l'air d'une porte. Pourtant, une fois noircie, elle complète un mur en biais, du haut au
      bas de la grille. Le loup peut contourner chacune des autres lettres.
    proof:
      unknowns: {lettre: [A, B, C, D, E, F]}
      given:
        - cells(flood(replace(figure, lettre, "##"), "🐺"), "🐰") = 1
      find: lettre
