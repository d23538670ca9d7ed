# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1318
    level: 1
    title: La galette marbrée
    picture: 🍰
    strand: fractions
    family: pieces-regrouped
    ages: [8, 10]
    difficulty: 2
    topics: [fractions, area]
    let: {quart: 20, poids: 4 * quart, r: 1.3, s: 2.2, x: 1, y: 1}
    vary: {quart: [10, 15, 20, 25, 30, 50, 100], r: [1, 1.3, 1.5], s: [2.2, 2.4], x: [1, -1], y: [1, -1]}
    text: >
      Cette galette carrée pèse {poids} g.

      Combien pèsent ensemble les trois morceaux coloriés ?
    figure:
      kind: drawing
      points:
        {A: [-3 * x, -3 * y], B: [3 * x, -3 * y], C: [3 * x, 3 * y], D: [-3 * x, 3 * y], O: [0, 0], E: [-r * x, -r * y],
         F: [r * x, -r * y], H: [r * x, r * y], I: [s * x, s * y], J: [s * x, -s * y], K: [-s * x, s * y]}
      polygons: [A B C D, {points: O E F, shaded: true}, {points: F H I J, shaded: true}, {points: K I C D, shaded: true}]
      segments: [{points: A C, dashed: true}, {points: B D, dashed: true}]
      description: >
        Un carré, que ses diagonales partagent en quatre triangles. Dans un triangle, la pointe est coloriée, du centre
        jusqu'à un premier trait parallèle au bord. Dans le suivant, une bande est coloriée : elle commence à la même
        distance du centre que ce trait. Dans le troisième, une bande commence à la distance où finit l'autre, et va
        jusqu'au bord.
    answer: 20
    unit: g
    reward: {intelligence: 1, agility: 1}
    hint: Fais tourner les morceaux autour du centre pour les rassembler.
    explanation: >
      En tournant autour du centre, les trois morceaux remplissent juste un des 4 grands triangles.
      Ils font le quart de la galette : {poids} ÷ 4 = {answer} g.
    proof:
      # The square has a side of 6. The pieces are a triangle and two trapezoids.
      unknowns: {densité: positive}
      given: [6 * 6 * densité = poids]
      find: densité * (2 * r * r / 2 + (2 * r + 2 * s) * (s - r) / 2 + (2 * s + 6) * (3 - s) / 2)

  - number: 1447
    level: 1
    title: Trois parts de nougat
    picture: 🍬
    strand: fractions
    family: pieces-regrouped
    ages: [8, 9]
    difficulty: 3
    topics: [fractions, area]
    let: {a: 20, b: 30, x: 10 * a / (a + b), blanc: a + b}
    vary: {a: 20..60 step 5, b: 20..60 step 5}
    keep: [a != b, a <= 2 * b, b <= 2 * a]
    text: >
      Ce nougat rectangulaire est coupé en trois parts. Deux parts ont été pesées.

      Combien pèse le nougat entier ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [10, 0], C: [10, 5], D: [0, 5], E: [x, 5]}
      polygons: [{points: A E D, label: "{a} g"}, {points: B C E, label: "{b} g"}, {points: A B E, shaded: true}]
      description: >
        Un rectangle. Deux traits partent d'un même point du bord du haut et vont aux deux coins du bas. Le triangle de
        gauche porte « {a} g », et celui de droite « {b} g ». Celui du milieu est colorié.
    answer: 100
    unit: g
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Coupe la grande part en deux, tout droit, de sa pointe jusqu'en bas.
    explanation: >
      Un trait vertical par la pointe fait deux rectangles, et chaque part blanche est la moitié de son rectangle.
      La grande part pèse donc {a} + {b} = {blanc} g, et le nougat 2 × {blanc} = {answer} g.
    proof:
      unknowns: {densité: positive}
      given: [densité * x * 5 / 2 = a, densité * (10 - x) * 5 / 2 = b]
      find: densité * 10 * 5
