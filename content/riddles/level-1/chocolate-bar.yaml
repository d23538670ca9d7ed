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
    title: Le cœur de la tablette
    picture: 🍫
    strand: geometry
    family: chocolate-bar
    ages: [8, 9]
    difficulty: 2
    topics: [area, multiplication]
    let: {n: 7, long: n + 2}
    vary: {n: [2, 3, 5, 7, 11, 13]}
    text: >
      Ici, 6 carrés ne touchent pas le bord. Dans la tablette rectangulaire de Lou, {n} ne le touchent pas.

      Combien de carrés Lou a-t-elle en tout ?
    figure: {kind: grid, height: 18, cells: ". . . . . | . # # # . | . # # # . | . . . . ."}
    answer: 27
    unit: carrés
    reward: {strength: 1, agility: 1}
    hint: Dessine d'abord les carrés du milieu. Quelle forme doivent-ils faire ?
    explanation: >
      Les carrés du milieu forment un rectangle. Avec {n} carrés, ce ne peut être qu'une seule rangée. Avec son bord, la
      tablette a 3 rangées de {long} carrés : 3 × {long} = {answer}.
    proof:
      unknowns: {rangées: 3..30, colonnes: 3..30}
      given: [area(figure) = 6, (rangées - 2) * (colonnes - 2) = n]
      find: rangées * colonnes
      firm: [rangées, colonnes]
