# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1210
    level: 1
    title: Le spaghetti géant
    picture: 🍝
    strand: geometry
    family: cut-string
    ages: [8, 9]
    difficulty: 3
    topics: [symmetry, multiplication]
    let: {coups: 3, coupures: 4 * coups}
    vary: {coups: 2..8}
    text: >
      L'ogre donne {coups} coups de couteau. Chaque coup traverse les quatre brins, comme le pointillé.

      Combien de morceaux de spaghetti obtient-il ?
    figure:
      kind: drawing
      height: 22
      points: {A: [0, 3], B: [11, 3], C: [11, 2], D: [0.5, 2], E: [0.5, 1], F: [11, 1], G: [11, 0], H: [0, 0],
        I: [11, 2.5], J: [0.5, 1.5], K: [11, 0.5], P: [3, -0.7], Q: [3, 3.7]}
      segments: [A B, C D, E F, G H, {points: P Q, dashed: true}]
      arcs: [{center: I, from: C, to: B}, {center: J, from: D, to: E}, {center: K, from: G, to: F}]
      description: Un seul spaghetti, plié en zigzag en quatre brins. Un pointillé les traverse.
    answer: 13
    unit: morceaux
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Imagine le spaghetti déplié. En combien d'endroits est-il coupé ?
    explanation: >
      Le spaghetti est coupé en {coups} × 4 = {coupures} endroits. Déplié, il a un morceau de plus que de coupures :
      {answer} morceaux.
    proof:
      start: {brins_coupés: 0, morceaux: 1}
      moves: [{set: {brins_coupés: brins_coupés + 1, morceaux: morceaux + 1}}]
      until: brins_coupés = 4 * coups
      find: morceaux

  - number: 1501
    level: 1
    title: Le lacet du géant
    picture: 👞
    strand: geometry
    family: cut-string
    ages: [8, 10]
    difficulty: 1
    topics: [symmetry, length]
    let: {tout: 40, bout: 6, brin: tout / 2, bouts: 2 * bout}
    vary: {tout: 30..60 step 10, bout: 4..9}
    keep: [4 * bout < tout]
    text: >
      Ce lacet de {tout} cm est plié en deux. On le coupe sur le pointillé.

      Combien mesure le plus long morceau ?
    figure:
      kind: drawing
      height: 24
      points: {A: [0, 2], B: [brin - 1, 2], C: [brin - 1, 0], D: [0, 0], O: [brin - 1, 1], P: [bout, -2], Q: [bout, 3.5],
        R: [bout, 2]}
      segments: [A B, C D, {points: P Q, dashed: true}]
      arcs: [{center: O, from: C, to: B}]
      lengths: [{points: A R, label: "{bout} cm"}]
      description: Un lacet plié en deux. Un pointillé coupe les deux brins à {bout} cm de leurs bouts.
    answer: 28
    unit: cm
    reward: {strength: 1}
    hint: >
      Combien de morceaux y a-t-il ? Lesquels connais-tu déjà ?
    explanation: >
      Il y a trois morceaux. Les deux bouts mesurent {bouts} cm ensemble. Tout le reste est un seul morceau, encore plié :
      {tout} - {bouts} = {answer} cm.
    proof:
      unknowns: {droite: positive}
      given: [bout + droite = tout / 2]
      find: max(bout, droite + droite)
