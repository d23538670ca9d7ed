# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1317
    level: 1
    title: L'écureuil casse tout
    picture: 🐿️
    strand: geometry
    family: chocolate-bar
    ages: [8, 10]
    difficulty: 3
    topics: [logic, multiplication]
    let: {a: 3, t: 6, n: 2 * a, un: n - 1, cracs: t * un, tablette: 'replace(blank(2, a), ".", "#")'}
    vary: {a: 2..4, t: 3..9}
    keep: [t != un]
    text: >
      Un « crac » casse un seul morceau en deux. En {cracs} « crac », l'écureuil sépare tous les carrés de plusieurs
      tablettes comme celle-ci.

      Combien de tablettes avait-il ?
    figure: {kind: grid, height: 16, cells: "{tablette}"}
    answer: 6
    unit: tablettes
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Casse une seule tablette. Compte les morceaux après chaque « crac ».
    explanation: >
      Chaque « crac » donne un morceau de plus. Pour passer d'une tablette à {n} carrés, il faut donc {un} « crac », et pas
      {n}. Il avait {cracs} ÷ {un} = {answer} tablettes.
    proof:
      unknowns: {tablettes: 1..99}
      given: [tablettes + cracs * (2 - 1) = tablettes * area(figure)]
      find: tablettes

  - number: 1417
    level: 1
    title: Deux gourmands
    picture: 🍫
    strand: geometry
    family: chocolate-bar
    ages: [8, 9]
    difficulty: 2
    topics: [area, multiplication]
    let: {c: 5, moins: c - 1, n: 2 * c - 1}
    vary: {c: 4..10}
    text: >
      Cette tablette de chocolat est carrée. Lou mange une rangée, puis Noé une colonne : {n} carrés en tout.

      Combien de carrés avait la tablette ?
    figure:
      kind: drawing
      height: 24
      points: {A: [0, 0], B: [7.7, 0], C: [10, 0], D: [10, 7.7], E: [10, 10], F: [0, 10], G: [0, 7.7], H: [7.7, 7.7]}
      polygons: [{points: A B H G, shaded: true}, G D E F, B C D H]
      labels: [{label: Lou, at: [5, 8.85]}, {label: Noé, at: [12.6, 3.8]}]
      description: >
        Une tablette carrée dont on ne voit pas les petits carrés. Lou prend toute la rangée du haut, puis Noé ce qui reste
        de la colonne de droite.
    answer: 25
    unit: carrés
    reward: {strength: 1, agility: 1}
    hint: Lou et Noé mangent-ils autant de carrés l'un que l'autre ?
    explanation: >
      Lou a déjà pris le coin, donc Noé mange un carré de moins : {c} + {moins} = {n}. La tablette avait {c} rangées de {c},
      soit {answer} carrés.
    proof:
      unknowns: {rangées: 1..30, colonnes: 1..30}
      given: [rangées = colonnes, colonnes + (rangées - 1) = n]
      find: rangées * colonnes
