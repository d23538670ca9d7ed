# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12013
    level: 1
    title: Deux gourmands
    picture: 🍫
    strand: geometry
    family: chocolate-bar
    ages: [8, 9]
    difficulty: 2
    topics: [area, multiplication]
    let: {a: 6, b: 3, h: b + 1}
    vary: {a: 5..9, b: 3..6}
    keep: [a > h]
    text: >
      Lou mange une rangée de {a} carrés. Puis Noé mange une colonne de {b} carrés.

      Combien de carrés avait la tablette entière ?
    figure:
      kind: drawing
      height: 26
      points: {A: [0, 0], B: [8.5, 0], C: [10, 0], D: [10, 4.5], E: [10, 6], F: [0, 6], G: [0, 4.5], H: [8.5, 4.5]}
      polygons: [{points: A B H G, shaded: true}, G D E F, B C D H]
      labels: [{label: Lou, at: [5, 5.25]}, {label: Noé, at: [11.8, 2.2]}]
      description: >
        Une tablette dont on ne voit pas les carrés. Lou prend toute la rangée du haut, puis Noé ce qui reste de la colonne
        de droite.
    answer: 24
    unit: carrés
    reward: {strength: 1}
    hint: Quand Noé se sert, sa colonne est-elle encore entière ?
    explanation: >
      Lou a déjà mangé un carré de la colonne de Noé. La tablette avait donc {h} rangées de {a} carrés, soit {h} × {a} =
      {answer} carrés.
    proof:
      unknowns: {rangées: 1..30, colonnes: 1..30}
      given: [colonnes = a, rangées - 1 = b]
      find: rangées * colonnes

  - number: 12014
    level: 1
    title: Crac, crac, crac !
    picture: 🐿️
    strand: geometry
    family: chocolate-bar
    ages: [8, 10]
    difficulty: 3
    topics: [area, logic]
    let: {a: 5, b: 3, n: a * b}
    vary: {a: 4..7, b: 2..4}
    keep: [a > b]
    text: >
      L'écureuil veut séparer tous les carrés. À chaque « crac », il casse un seul morceau en deux.

      Combien de « crac » faut-il ?
    figure: {kind: grid, height: 22, columns: "{a}", rows: "{b}"}
    answer: 14
    reward: {strength: 1}
    hint: Compte les morceaux après chaque « crac ». Que remarques-tu ?
    explanation: >
      Chaque « crac » donne un morceau de plus, où que l'on casse. Pour passer de 1 morceau à {n} morceaux, il en faut
      donc {answer}.
    proof:
      start: {morceaux: 1}
      moves: [{set: {morceaux: morceaux - 1 + 2}}]
      until: morceaux = rows(figure) * columns(figure)
      minimum: cost
