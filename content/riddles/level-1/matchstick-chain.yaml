# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 116
    level: 1
    title: La rue des gnomes
    picture: 🏘️
    strand: patterns
    family: matchstick-chain
    ages: [9, 11]
    difficulty: 3
    topics: [patterns, multiplication]
    let: {n: 7, trop: 3, boîte: 5 * n + 1 + trop, reste: boîte - 6, autres: n - 1}
    vary: {n: 5..10, trop: 1..4}
    text: >
      Tu as {boîte} allumettes en tout. Combien de maisons entières, collées ainsi, peux-tu faire au maximum ?
    figure:
      kind: matchsticks
      pattern: houses
      stages:
        - {size: 1, caption: 1 maison}
        - {size: 3, caption: 3 maisons}
    answer: 7
    unit: maisons
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Deux maisons voisines partagent un mur. Combien d'allumettes faut-il pour une maison de plus ?
    explanation: >
      La première maison prend 6 allumettes, et il en reste {reste}. Chaque maison suivante en prend 5.
      On peut en ajouter {autres}, ce qui fait {answer} maisons. Il reste {trop} {trop|allumette|allumettes}.
    proof:
      # A house has a floor, a ceiling and two roof matches; neighbours share a wall.
      unknowns: {maisons: 1..99}
      given:
        - 4 * maisons + (maisons + 1) <= boîte
      maximum: maisons

  - number: 130
    level: 1
    title: Le train d'allumettes
    picture: 🚂
    strand: patterns
    family: matchstick-chain
    ages: [8, 10]
    difficulty: 2
    topics: [patterns, multiplication]
    let: {carrés: 8, autres: carrés - 1, ajout: 3 * autres}
    vary: {carrés: 6..11}
    text: >
      Chaque wagon est un carré. Combien d'allumettes faut-il pour un train de {carrés} wagons ?
    figure:
      kind: matchsticks
      pattern: squares
      stages:
        - {size: 1, caption: 1 wagon}
        - {size: 2, caption: 2 wagons}
        - {size: 3, caption: 3 wagons}
    answer: 25
    unit: allumettes
    reward: {intelligence: 1, agility: 1}
    hint: Combien d'allumettes ajoutes-tu pour faire un wagon de plus ?
    explanation: >
      Le premier wagon prend 4 allumettes. Les {autres} autres en prennent 3 chacun, car un côté est déjà là.
      Il en faut 4 + {ajout} = {answer}.
    proof:
      start: {wagons: 1, allumettes: 4}
      moves:
        - set: {wagons: wagons + 1, allumettes: allumettes + 3}
      until: wagons = carrés
      find: allumettes

  - number: 142
    level: 1
    title: Le pont en zigzag
    picture: 🌉
    strand: patterns
    family: matchstick-chain
    ages: [9, 11]
    difficulty: 2
    topics: [patterns, multiplication]
    let: {n: 10, boîte: 2 * n + 1, reste: boîte - 3, autres: n - 1}
    vary: {n: 7..14}
    text: >
      Tu fais un pont comme ceux-ci, mais plus long, avec {boîte} allumettes.

      Combien de triangles a-t-il ?
    figure:
      kind: matchsticks
      pattern: triangles
      stages:
        - {size: 3, caption: 3 triangles}
        - {size: 4, caption: 4 triangles}
    answer: 10
    unit: triangles
    reward: {intelligence: 1, agility: 2}
    hint: >
      Le premier triangle prend trois allumettes. Et chacun des suivants ?
    explanation: >
      Après le premier triangle, il reste {reste} allumettes. Chaque nouveau triangle en prend 2 : on en ajoute {autres}.
      Le pont a {answer} triangles.
    proof:
      start: {triangles: 1, allumettes: 3}
      moves:
        - set: {triangles: triangles + 1, allumettes: allumettes + 2}
      until: allumettes = boîte
      find: triangles
