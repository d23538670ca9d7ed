# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2243
    level: 2
    title: Qui a le vertige ?
    picture: 🦅
    strand: fractions
    family: between-two-shares
    ages: [12, 13]
    difficulty: 3
    topics: [percentages, data, proportion]
    let: {bas: 10, x: 10, k: 2, tous: bas + x, haut: tous + k * x, n: 40, y: k * x}
    vary: {bas: [10, 20, 25, 30, 40], x: [5, 10, 15, 20], k: 2..4, n: [10, 20, 30, 40, 60]}
    keep: [haut <= 90, (n * haut) mod 100 = 0, (k * n * bas) mod 100 = 0, "distinct(answer, haut, tous, bas)"]
    text: >
      Une école de vol n'accueille que des dragons et des griffons. Voici la part des élèves qui ont le vertige. Il y a {n}
      dragons.

      Combien y a-t-il de griffons ?
    figure:
      kind: table
      rows: [[Dragons, Griffons, Toute l'école], ["{haut} %", "{bas} %", "{tous} %"]]
    answer: 80
    unit: griffons
    reward: {strength: 2, agility: 1}
    hint: Le résultat de l'école est plus proche de celui du groupe le plus nombreux. Compare les deux écarts.
    explanation: >
      Les dragons sont {y} points au-dessus du résultat de l'école, et les griffons {x} points en dessous.
      Il faut donc {k} griffons pour compenser un dragon : {k} × {n} = {answer} griffons.
    proof:
      unknowns: {griffons: positive}
      given: [n * haut / 100 + griffons * bas / 100 = (n + griffons) * tous / 100]
      find: griffons

  - number: 2314
    level: 2
    title: La prime du capitaine
    picture: 🏴‍☠️
    strand: fractions
    family: between-two-shares
    ages: [12, 13]
    difficulty: 2
    topics: [fractions, data, proportion]
    let: {p: 12, m: 24}
    vary: {p: [9, 10, 12, 14], m: 20..28}
    keep: [m - p >= 9]
    text: >
      Voici les parts d'Ana (en noir) et de Bao dans un trésor. Puis chacun reçoit la même somme en plus.

      Quel disque peut montrer leurs nouvelles parts ?
    figure: {kind: pie, values: [p, 72 - p], fills: "## .", height: 18}
    kind: choice
    choices:
      - {kind: pie, values: [m, 72 - m], fills: "## ."}
      - {kind: pie, values: [p, 72 - p], fills: "## ."}
      - {kind: pie, values: [36, 36], fills: "## ."}
      - {kind: pie, values: [p / 2, 72 - p / 2], fills: "## ."}
    answer: A
    reward: {strength: 1, agility: 2}
    hint: Imagine qu'Ana a 1 écu et Bao 5, puis que la somme reçue est énorme.
    explanation: >
      Ana reçoit la moitié de ce qu'on ajoute, alors qu'elle avait moins de la moitié : sa part grandit.
      Mais Bao garde son avance, donc elle n'atteint pas la moitié. Seul le disque {answer} convient.
    proof:
      unknowns: {somme: positive}
      given: ["(cell(figure, 1, 1) + somme) / (sum(figure) + 2 * somme) = cell(choice, 1, 1) / sum(choice)"]
      find: choice
