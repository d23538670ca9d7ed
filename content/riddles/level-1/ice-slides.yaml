# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1440
    level: 1
    title: Impossible de freiner
    picture: 🐧
    strand: logic
    family: ice-slides
    ages: [8, 9]
    difficulty: 2
    topics: [space, logic]
    let:
      lot: 7913
      t: 3
      q: 3
      modèle: >-
        if(t = 3, "🐧 . ## x . . x | . x x . . . . | . ## x . . o . | . . . ## . . ##", if(t = 2, "🐧 x . ## . . x | . . x
        . x ## . | . x ## . o . . | ## . . . . . .", "🐧 x . . . . . | . o . . . x ## | ## x . . . x x | . . . ## . ##
        ."))
      lettres: shuffle("A B C D E F", lot)
      tourné: if(q = 0, modèle, if(q = 1, flip(modèle), if(q = 2, mirror(modèle), turn(modèle, 2))))
      plan: replace(deal(tourné, "x", lettres), "o", cell(lettres, 1, 6))
    vary: {lot: 1..9999, t: 1..3, q: 0..3}
    text: >
      Le manchot enchaîne les glissades, sans diagonale. Seul un bord ou une case noire peut l'arrêter.

      Sur quelle lettre ne peut-il jamais s'arrêter ?
    figure: {kind: grid, cells: "{plan}", height: 27}
    kind: text
    answer: F
    accept: ["la lettre {answer}", "le {answer}", "la case {answer}"]
    reward: {strength: 1, agility: 1}
    hint: Pour s'arrêter sur une case, que faut-il juste à côté ?
    explanation: >
      Pour s'arrêter, il faut un bord ou une case noire juste devant soi. La lettre {answer} n'en touche aucun par un
      côté : le manchot ne peut pas y freiner. Il peut s'arrêter sur toutes les autres.
    proof:
      unknowns: {lettre: [A, B, C, D, E, F]}
      given:
        - slides(figure, "🐧", lettre) = "."
      find: lettre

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
