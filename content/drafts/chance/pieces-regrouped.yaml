# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15009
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
    answer: 20
    unit: g
    reward: {strength: 1}
    hint: Fais tourner les morceaux autour du centre pour les rassembler.
    explanation: >
      En tournant autour du centre, les trois morceaux remplissent juste un des 4 grands triangles.
      Ils font le quart de la galette : {poids} ÷ 4 = {answer} g.
    proof:
      # The square has a side of 6. The pieces are a triangle and two trapezoids.
      unknowns: {densité: positive}
      given: [6 * 6 * densité = poids]
      find: densité * (2 * r * r / 2 + (2 * r + 2 * s) * (s - r) / 2 + (2 * s + 6) * (3 - s) / 2)

  - number: 15010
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
    answer: 100
    unit: g
    reward: {strength: 1}
    hint: Coupe la grande part en deux, tout droit, de sa pointe jusqu'en bas.
    explanation: >
      Un trait vertical par la pointe fait deux rectangles, et chaque part blanche est la moitié de son rectangle.
      La grande part pèse donc {a} + {b} = {blanc} g, et le nougat 2 × {blanc} = {answer} g.
    proof:
      unknowns: {densité: positive}
      given: [densité * x * 5 / 2 = a, densité * (10 - x) * 5 / 2 = b]
      find: densité * 10 * 5

  - number: 15026
    level: 2
    title: La mouche et le drapeau
    picture: 🪰
    strand: fractions
    family: pieces-regrouped
    ages: [12, 13]
    difficulty: 1
    topics: [percentages, probability, area]
    let: {p: 20, q: 30, x: 25, l: 100 - p, h: 100 - q, y: h / 2, blanc: l * h / 100}
    vary: {p: [10, 20, 30, 40], q: [20, 25, 30, 40], x: [20, 25, 30]}
    keep: [blanc mod 1 = 0]
    text: >
      La bande verticale couvre {p} % de ce drapeau, et la bande horizontale {q} %. Une mouche se pose au hasard sur
      le drapeau.

      Quelle est la probabilité, en %, qu'elle se pose sur du blanc ?
    figure:
      kind: drawing
      height: 24
      points:
        {A: [0, 0], B: [170, 0], C: [170, 100], D: [0, 100], E: [1.7 * x, 0], F: [1.7 * (x + p), 0], G: [1.7 * (x + p), y],
         H: [170, y], I: [170, y + q], J: [1.7 * (x + p), y + q], K: [1.7 * (x + p), 100], L: [1.7 * x, 100],
         M: [1.7 * x, y + q], N: [0, y + q], O: [0, y], P: [1.7 * x, y]}
      polygons: [A B C D, {points: E F G H I J K L M N O P, shaded: true}]
    answer: 56
    unit: "%"
    reward: {strength: 1}
    hint: Pousse les deux bandes contre les bords du drapeau.
    explanation: >
      Pousse les bandes contre les bords : le blanc forme un seul rectangle.
      Il garde {l} % de la longueur et {h} % de la hauteur, soit {h} % de {l} % du drapeau : {answer} %.
    proof:
      # The four white rectangles, on a flag of 100 by 100.
      unknowns: {droite: positive, haut: positive}
      given: [x + p + droite = 100, y + q + haut = 100]
      find: (x * y + droite * y + x * haut + droite * haut) / 100
