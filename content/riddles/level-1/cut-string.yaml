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
    let: {d: 5, morceau: 2 * d, tout: 6 * d}
    vary: {d: [3, 4, 5, 6, 10, 15, 20]}
    text: >
      Ce lacet de {tout} cm est plié en deux. Un seul coup de ciseaux donne trois morceaux de même longueur.

      À quelle distance du pli a-t-on coupé ?
    figure:
      kind: drawing
      height: 14
      points: {A: [0, 1], B: [14, 1], C: [14, 0], D: [0, 0], O: [14, 0.5]}
      segments: [A B, C D]
      arcs: [{center: O, from: C, to: B}]
      labels: [{label: pli, at: [16, 0.5]}]
      description: Un lacet plié en deux, bout sur bout. Le pli est à droite.
    answer: 5
    unit: cm
    reward: {strength: 1}
    hint: >
      Combien mesure chaque morceau ? Dessine celui du milieu, juste après le coup de ciseaux.
    explanation: >
      Chaque morceau mesure {tout} ÷ 3 = {morceau} cm. Mais celui du milieu est encore plié en deux : on a coupé à
      {morceau} ÷ 2 = {answer} cm du pli.
    proof:
      unknowns: {bout: positive, distance: positive}
      given: [bout + distance = tout / 2, bout = distance + distance]
      find: distance
