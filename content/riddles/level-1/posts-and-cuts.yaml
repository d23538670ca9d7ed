# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 106
    level: 1
    title: Le crabe coupe-corde
    picture: 🦀
    strand: measure
    family: posts-and-cuts
    ages: [8, 11]
    difficulty: 3
    topics: [counting]
    let: {cordes: 3, morceaux: 11}
    vary: {cordes: 3..5, morceaux: 10..19}
    text: >
      Le crabe trouve {cordes} cordes. Chaque coup de pince coupe un seul morceau en deux.
      À la fin, il a {morceaux} morceaux.

      Combien de coups de pince a-t-il donnés ?
    answer: 8
    unit: coups
    reward: {intelligence: 1, agility: 2}
    hint: Combien de morceaux a-t-il après un coup de pince ? Et après deux ?
    explanation: >
      Chaque coup de pince donne un morceau de plus, peu importe où il coupe.
      Pour passer de {cordes} à {morceaux}, il faut {morceaux} - {cordes} = {answer} coups.
    proof:
      start: {bouts: cordes, coups: 0}
      moves:
        - set: {bouts: bouts - 1 + 2, coups: coups + 1}
      until: bouts = morceaux
      find: coups

  - number: 128
    level: 1
    title: L'allée aux bougies
    picture: 🕯️
    strand: measure
    family: posts-and-cuts
    ages: [8, 10]
    difficulty: 2
    topics: [length, counting]
    let: {nombre: 7, pas: 3, espaces: nombre - 1}
    vary: {nombre: 6..11, pas: 2..5}
    text: >
      Léo aligne {nombre} bougies dans l'allée. Il laisse toujours {pas} m entre deux bougies voisines.

      Quelle distance sépare la première bougie de la dernière ?
    answer: 18
    unit: m
    reward: {strength: 2}
    hint: Dessine les bougies, puis compte les espaces.
    explanation: >
      Entre {nombre} bougies, il y a seulement {espaces} espaces.
      La distance est donc de {espaces} × {pas} = {answer} m.
    proof:
      start: {bougie: 1, distance: 0}
      moves:
        - set: {bougie: bougie + 1, distance: distance + pas}
      until: bougie = nombre
      find: distance

  - number: 144
    level: 1
    title: L'enclos de la licorne
    picture: 🦄
    strand: measure
    family: posts-and-cuts
    ages: [8, 10]
    difficulty: 2
    topics: [counting, shapes]
    let: {côté: 6, quadruple: 4 * côté}
    vary: {côté: 5..10}
    text: >
      L'enclos de la licorne est un carré. Il y a un piquet à chaque coin.
      Sur chaque côté, tu comptes {côté} piquets, avec ceux des coins.

      Combien y a-t-il de piquets en tout ?
    answer: 20
    unit: piquets
    reward: {intelligence: 2}
    hint: Fais un dessin. Un piquet de coin est sur deux côtés à la fois.
    explanation: >
      Avec 4 × {côté} = {quadruple}, on compte deux fois chacun des 4 coins.
      Il y a donc {quadruple} - 4 = {answer} piquets.
    proof:
      unknowns: {x: 1..côté, y: 1..côté}
      given:
        - x = 1 or x = côté or y = 1 or y = côté
      count: [x, y]
