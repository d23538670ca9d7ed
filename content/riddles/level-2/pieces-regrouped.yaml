# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2311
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
      description: >
        Un drapeau rectangulaire blanc. Deux bandes coloriées le traversent en croix, l'une de haut en bas, l'autre de
        gauche à droite.
    answer: 56
    unit: "%"
    reward: {agility: 1}
    hint: Pousse les deux bandes contre les bords du drapeau.
    explanation: >
      Pousse les bandes contre les bords : le blanc forme un seul rectangle.
      Il garde {l} % de la longueur et {h} % de la hauteur, soit {h} % de {l} % du drapeau : {answer} %.
    proof:
      # The four white rectangles, on a flag of 100 by 100.
      unknowns: {droite: positive, haut: positive}
      given: [x + p + droite = 100, y + q + haut = 100]
      find: (x * y + droite * y + x * haut + droite * haut) / 100
