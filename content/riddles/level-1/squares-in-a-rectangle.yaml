# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1437
    level: 1
    title: La couverture de Mamie
    picture: 🧵
    strand: geometry
    family: squares-in-a-rectangle
    ages: [8, 9]
    difficulty: 3
    topics: [length, shapes]
    let: {c: 4, grand: 5 * c, deux: 2 * c, trois: 3 * c}
    vary: {c: 2..10}
    text: >
      Cette couverture de poupée est faite de cinq carrés.

      Combien mesure le côté du petit carré colorié ?
    figure:
      kind: drawing
      height: 30
      points:
        A: [0, 0]
        B: [5, 0]
        C: [8, 0]
        D: [8, 3]
        E: [8, 5]
        F: [5, 5]
        G: [0, 5]
        H: [5, 3]
        I: [7, 3]
        J: [7, 5]
        K: [7, 4]
        L: [8, 4]
      polygons: [A B F G, B C D H, H I J F, I D L K, {points: K L E J, shaded: true}]
      lengths: [{points: A G, label: "{grand} cm"}]
      description: >
        Deux petits carrés superposés longent un troisième. Ensemble, ils couvrent le dessus d'un quatrième. Le tout longe
        un carré de {grand} cm de côté.
    answer: 4
    unit: cm
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Mesure tous les carrés avec le côté du plus petit. Combien de fois tient-il dans la hauteur ?
    explanation: >
      Le carré voisin a un côté double du petit, et celui du dessous un côté triple. La hauteur contient donc 5 petits
      côtés, et 5 × {answer} = {grand} cm.
    proof:
      unknowns: {petit: positive, autre: positive, moyen: positive, gros: positive}
      given: [autre = petit, moyen = petit + autre, gros = moyen + autre, gros + moyen = grand]
      find: petit

  - number: 1744
    level: 1
    title: La chute de tissu
    picture: ✂️
    strand: geometry
    family: squares-in-a-rectangle
    ages: [10, 11]
    difficulty: 3
    topics: [length, shapes]
    let: {long: 23}
    vary: {long: 13..45}
    text: >
      Dans ce rectangle de tissu, Sami découpe un carré. Il reste la partie coloriée.

      Quel est le périmètre de cette partie ?
    figure:
      kind: drawing
      height: 28
      points: {A: [0, 0], B: [6.3, 0], C: [10, 0], D: [10, 6.3], E: [6.3, 6.3], F: [0, 6.3]}
      polygons: [{points: A B E F, label: carré}, {points: B C D E, shaded: true}]
      lengths: [{points: A C, label: "{long} cm"}]
      description: Un rectangle long de {long} cm est partagé en un carré, qui a toute sa hauteur, et un rectangle colorié.
    answer: 46
    unit: cm
    reward: {intelligence: 1, agility: 2}
    hint: Le grand côté de la partie coloriée est aussi un côté du carré. Couche-le.
    explanation: >
      La hauteur de la partie coloriée est égale au côté du carré. Sa hauteur et sa largeur font donc ensemble {long} cm.
      Son périmètre est le double, {answer} cm, quelle que soit la taille du carré.
    proof:
      unknowns: {côté: positive, reste: positive}
      given: [côté + reste = long]
      find: 2 * côté + 2 * reste
