# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1208
    level: 1
    title: Derrière la vitre
    picture: 🪟
    strand: geometry
    family: turned-over
    ages: [8, 9]
    difficulty: 1
    topics: [symmetry, space]
    let:
      lot: 5
      zoé: scatter(blank(3, 3), "##", 2, lot)
      tom: scatter(blank(3, 3), "(#)", 2, lot + 10000)
      bonne: overlay(zoé, mirror(tom))
      copié: overlay(zoé, tom)
      chez_tom: overlay(mirror(zoé), tom)
      tourné: overlay(zoé, turn(tom, 2))
    vary: {lot: 1..9999}
    keep: ['cells(bonne, "(#)") + cells(copié, "(#)") + cells(tourné, "(#)") = 6']
    text: >
      Zoé et Tom peignent la même vitre, face à face : elle dedans, lui dehors.

      Que voit Zoé à la fin ?
    figure:
      kind: grid
      height: 23
      grids: [{cells: "{zoé}", caption: Zoé peint ceci.}, {cells: "{tom}", caption: Tom peint ceci.}]
    kind: choice
    choices:
      - {kind: grid, cells: "{copié}"}
      - {kind: grid, cells: "{tourné}"}
      - {kind: grid, cells: "{chez_tom}"}
      - {kind: grid, cells: "{bonne}"}
    answer: D
    reward: {agility: 2}
    hint: >
      Tom lève sa main droite. De quel côté Zoé la voit-elle ?
    explanation: >
      Zoé voit ses carrés comme elle les a peints. Mais la droite de Tom est sa gauche à elle : les ronds changent de
      côté, sans changer de hauteur. Elle voit le dessin {answer}.
    proof: {given: ["choice = overlay(figure_1, mirror(figure_2))"], find: choice}

  - number: 1540
    level: 1
    title: Le miroir et l'étang
    picture: 🦢
    strand: geometry
    family: turned-over
    ages: [10, 11]
    difficulty: 1
    topics: [symmetry, space]
    let:
      lot: 6527
      vu: scatter(scatter(scatter(blank(3, 3), "##", 2, lot), "#/", 1, lot), "#", 1, lot)
      bonne: turn(vu, 2)
      vrai: mirror(vu)
      renversé: flip(vu)
      quart: turn(vu, 1)
    vary: {lot: 1..9999}
    text: >
      Un drapeau a deux reflets : dans un miroir, à sa droite, et dans l'étang, en dessous. Voici celui du miroir.

      Quel est celui de l'étang ?
    figure: {kind: grid, cells: "{vu}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{vrai}"}
      - {kind: grid, cells: "{renversé}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{quart}"}
    answer: C
    reward: {intelligence: 1}
    hint: >
      Le dessin n'est pas le vrai drapeau. Qu'échange le miroir ? Qu'échange l'étang ?
    explanation: >
      On échange la gauche et la droite pour retrouver le vrai drapeau, puis le haut et le bas pour l'étang. Cela revient
      à faire faire un demi-tour au dessin : c'est le reflet {answer}.
    proof:
      unknowns: {q: 0..3, m: 0..1}
      firm: [q, m]
      given:
        - mirror(turn(if(m, mirror(figure), figure), q)) = figure
        - choice = flip(turn(if(m, mirror(figure), figure), q))
      find: choice

  - number: 1705
    level: 1
    title: La crêpe de verre
    picture: 🥞
    strand: geometry
    family: turned-over
    ages: [10, 11]
    difficulty: 2
    topics: [symmetry, multiples]
    let:
      lot: 8995
      n: 15
      sens: 0
      dessin: scatter(scatter(blank(3, 3), "##", 2, lot), "#", 2, lot)
      envers: if(sens, mirror(dessin), flip(dessin))
      bonne: if(n mod 2, envers, turn(dessin, 2))
      f1: if(n mod 2, dessin, mirror(dessin))
      f2: if(n mod 2, turn(dessin, 2), flip(dessin))
      f3: if(n mod 2, turn(dessin, 1), turn(envers, 1))
      parité: if(n mod 2, "impair", "pair")
      côté: if(n mod 2, "l'autre face", "la même face qu'au début")
    vary: {lot: 1..9999, n: 11..30, sens: 0..1}
    keep: ["not same_shape(dessin, mirror(dessin))"]
    text: >
      On retourne {n} fois cette plaque de verre, au hasard : de gauche à droite, ou de haut en bas.

      Que peut-on voir à la fin ?
    figure: {kind: grid, cells: "{dessin}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{f1}"}
      - {kind: grid, cells: "{f2}"}
      - {kind: grid, cells: "{f3}"}
    answer: A
    reward: {agility: 2}
    hint: >
      À la fin, vois-tu la même face de la plaque qu'au début ?
    explanation: >
      Peu importe le sens : à chaque fois, la plaque change de face. Comme {n} est {parité}, on voit à la fin
      {côté}. Seul le dessin {answer} montre cette face.
    proof:
      start: {plaque: dessin, k: 0}
      moves:
        - {if: k < n, set: {plaque: mirror(plaque), k: k + 1}}
        - {if: k < n, set: {plaque: flip(plaque), k: k + 1}}
      until: k = n and (plaque = bonne or plaque = f1 or plaque = f2 or plaque = f3)
      find: plaque
