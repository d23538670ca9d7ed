# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1327
    level: 1
    title: La tirelire du gnome
    picture: 🐷
    strand: counting
    family: possible-totals
    ages: [8, 9]
    difficulty: 3
    topics: [counting, money]
    let:
      a: 2
      b: 4
      billets: beside(replace(blank(1, b), ".", 10), replace(blank(1, a), ".", 1))
      dizaines: b + 1
      unités: a + 1
      tous: dizaines * unités
    vary: {a: 1..3, b: 2..5}
    keep:
      - a != b
      - answer != 2 * a * b and answer >= 8
    text: >
      Voici les billets du gnome, en écus. Le marchand ne rend pas la monnaie.

      Combien de prix différents le gnome peut-il payer tout juste ?
    figure: {kind: row, shape: card, items: "{billets}"}
    answer: 14
    unit: prix
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Quels prix paie-t-il sans aucun billet ? Et avec un seul billet ?
    explanation: >
      Il donne de 0 à {b} billets de 10, et de 0 à {a} {a|billet|billets} de 1 : cela fait {dizaines} × {unités} = {tous} sommes
      différentes. Ne rien donner n'est pas payer : il reste {answer} prix.
    proof:
      unknowns: {petits: 0..a, gros: 0..b}
      given:
        - petits + gros > 0
      count: 1 * petits + 10 * gros

  - number: 1510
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
      height: 28
      description: Une cible à deux zones. Le rond du centre vaut {b} points, et l'anneau qui l'entoure en vaut {a}.
      points: {O: [0, 0]}
      circles: [{center: O, radius: 5}, {center: O, radius: 2.2}]
      labels: [{label: "{b}", at: [0, 0]}, {label: "{a}", at: [3.6, 0]}]
    answer: 7
    unit: totaux
    reward: {intelligence: 1, agility: 1}
    hint: Inutile de calculer les totaux. Combien de flèches peuvent être au centre ?
    explanation: >
      Le total dépend seulement du nombre de flèches au centre, et il grandit avec lui. Ce nombre va de 0 à {n} : cela
      fait {answer} totaux.
    proof:
      unknowns: {centre: 0..n, bord: 0..n}
      given:
        - centre + bord = n
      count: centre * b + bord * a
