# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14016
    level: 1
    title: La tirelire du gnome
    picture: 🐷
    strand: counting
    family: possible-totals
    ages: [8, 9]
    difficulty: 3
    topics: [counting, money]
    let: {a: 3, b: 5, pièces: 'beside(replace(blank(1, a), ".", 1), replace(blank(1, b), ".", "#2"))'}
    vary: {a: 2..4, b: 3..6}
    text: >
      Un gnome a {a} pièces de 1 écu et {b} pièces de 2 écus.

      Combien de prix différents peut-il payer, sans qu'on lui rende de monnaie ?
    answer: 13
    unit: prix
    reward: {strength: 1}
    hint: Quel est le plus grand prix ? Y a-t-il un prix plus petit qu'il ne peut pas payer ?
    explanation: >
      Il a {answer} écus en tout. Avec les pièces de 2, il avance de deux en deux, et les pièces de 1 bouchent les trous.
      Il peut payer tous les prix de 1 à {answer}.
    proof:
      unknowns: {petites: 0..a, grosses: 0..b}
      given:
        - petites + grosses > 0
      count: 1 * petites + 2 * grosses

  - number: 14018
    level: 1
    title: Les flèches de Robin
    picture: 🏹
    strand: logic
    family: possible-totals
    ages: [8, 10]
    difficulty: 2
    topics: [logic, multiples]
    let:
      a: 3
      b: 5
      c: 9
      zone: 2
      double: if(zone = 1, a, if(zone = 2, b, c))
      bon: a + b + c + double
      x: bon - 3
      y: bon + 1
      z: bon + 5
      trop: 4 * c + 2
    vary: {a: [1, 3], b: [5, 7], c: [9, 11], zone: 1..3}
    text: >
      Robin plante quatre flèches dans cette cible.

      Quel total peut-il obtenir ?
    figure:
      kind: drawing
      height: 28
      points: {O: [0, 0]}
      circles: [{center: O, radius: 5}, {center: O, radius: 3.2, shaded: true}, {center: O, radius: 1.4, hole: true}]
      labels: [{label: "{c}", at: [0, 0]}, {label: "{b}", at: [2.3, 0]}, {label: "{a}", at: [4.1, 0]}]
    kind: choice
    choices: ["{x}", "{bon}", "{y}", "{z}", "{trop}"]
    answer: B
    reward: {strength: 1}
    hint: Essaie quelques lancers. Les totaux sont-ils pairs ou impairs ?
    explanation: >
      Quatre nombres impairs font toujours un total pair. {trop} est trop grand, même avec tout au centre. Il reste {a} +
      {b} + {c} + {double} = {bon}.
    proof:
      unknowns: {f1: [a, b, c], f2: [a, b, c], f3: [a, b, c], f4: [a, b, c]}
      given:
        - f1 + f2 + f3 + f4 = choice
      firm: [f1, f2, f3, f4]
      find: choice

  - number: 14026
    level: 1
    title: La cible du centaure
    picture: 🎯
    strand: counting
    family: possible-totals
    ages: [8, 10]
    difficulty: 2
    topics: [counting]
    let: {n: 6, a: 2, b: 5}
    vary: {n: 4..10, a: 2..4, b: [5, 10]}
    keep:
      - answer != b
    text: >
      Le centaure plante {n} flèches dans cette cible, puis additionne ses points.

      Combien de totaux différents peut-il obtenir ?
    figure:
      kind: drawing
      height: 24
      points: {O: [0, 0]}
      circles: [{center: O, radius: 5}, {center: O, radius: 2.2, shaded: true}]
      labels: [{label: "{b}", at: [0, 0]}, {label: "{a}", at: [3.6, 0]}]
    answer: 7
    unit: totaux
    reward: {strength: 1}
    hint: Inutile de calculer les totaux. Combien de flèches peuvent être au centre ?
    explanation: >
      Le total dépend seulement du nombre de flèches au centre, et il grandit avec lui. Ce nombre va de 0 à {n} : cela
      fait {answer} totaux.
    proof:
      unknowns: {centre: 0..n, bord: 0..n}
      given:
        - centre + bord = n
      count: centre * b + bord * a
