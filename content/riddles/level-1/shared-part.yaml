# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1414
    level: 1
    title: Les piquets de la mare
    picture: 🐸
    strand: fractions
    family: shared-part
    ages: [8, 10]
    difficulty: 3
    topics: [fractions, length]
    let: {eau: 15, écart: 2 * eau}
    vary: {eau: [10, 15, 20, 25, 30, 35, 40, 45]}
    text: >
      Deux piquets sont posés au fond. L'eau mouille la moitié du petit et le quart du grand.

      Combien mesure le grand piquet en entier ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [9, 0], C: [9, 1], D: [0, 1], E: [3, 0], F: [3.4, 0], G: [3.4, 2], H: [3, 2],
         I: [6, 0], J: [6.4, 0], K: [6.4, 4], L: [6, 4], M: [9, 2], N: [9, 4]}
      polygons: [{points: A B C D, shaded: true, label: eau}, {points: E F G H, hole: true}, {points: I J K L, hole: true}]
      segments: [{points: G M, dashed: true}, {points: K N, dashed: true}]
      lengths: [{points: M N, label: "{écart} cm"}]
      description: Deux piquets posés au fond d'une mare plate. Le grand dépasse le petit de {écart} cm.
    answer: 60
    unit: cm
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Combien de fois la hauteur de l'eau tient-elle dans chaque piquet ?
    explanation: >
      Le petit piquet mesure 2 hauteurs d'eau, et le grand en mesure 4. L'écart de {écart} cm fait donc 2 hauteurs d'eau.
      C'est la moitié du grand piquet : 2 × {écart} = {answer} cm.
    proof:
      unknowns: {petit: positive, grand: positive}
      given: [petit / 2 = grand / 4, grand - petit = écart]
      find: grand

  - number: 1625
    level: 1
    title: Les tapis superposés
    picture: 🧞
    strand: fractions
    family: shared-part
    ages: [10, 11]
    difficulty: 2
    topics: [fractions, area]
    let: {a: 3, b: 5, f: 1 / a, g: 1 / b, tout: a + b - 1}
    vary: {a: 3..5, b: 4..9}
    keep: [b > a]
    text: >
      Deux tapis se chevauchent. La partie coloriée est {f:fraction} du petit tapis et {g:fraction} du grand.

      Quelle fraction de toute la figure est coloriée ?
    figure:
      kind: drawing
      height: 24
      points:
        {A: [1 - a / 1.5, -0.5], B: [1, -0.5], C: [1, 1], D: [1 - a / 1.5, 1], E: [0, 0], F: [b / 1.6, 0], G: [b / 1.6, 1.6],
         H: [0, 1.6], I: [1, 0], J: [0, 1]}
      polygons: [A B C D, E F G H, {points: E I C J, shaded: true}]
      description: >
        Un petit rectangle et un grand se recouvrent par un coin. Leur partie commune est coloriée.
    answer: 1/7
    reward: {intelligence: 1, agility: 1}
    hint: Découpe chaque tapis en parts aussi grandes que la partie coloriée.
    explanation: >
      Le petit tapis vaut {a} parts et le grand {b}, mais la part coloriée est dans les deux.
      La figure vaut donc {a} + {b} - 1 = {tout} parts, et une seule est coloriée : {answer:fraction}.
    proof:
      unknowns: {commun: positive, petit_seul: positive, grand_seul: positive}
      given:
        - commun = f * (commun + petit_seul)
        - commun = g * (commun + grand_seul)
      find: commun / (commun + petit_seul + grand_seul)
