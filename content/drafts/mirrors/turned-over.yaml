# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11008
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
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{chez_tom}"}
      - {kind: grid, cells: "{tourné}"}
    answer: B
    reward: {strength: 1}
    hint: >
      Tom lève sa main droite. De quel côté Zoé la voit-elle ?
    explanation: >
      Zoé voit ses carrés comme elle les a peints. Mais la droite de Tom est sa gauche à elle : les ronds changent de
      côté, sans changer de hauteur. Elle voit le dessin {answer}.
    proof: {given: ["choice = overlay(figure_1, mirror(figure_2))"], find: choice}

  - number: 11010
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
      côté: if(n mod 2, "l'envers", "l'endroit")
    vary: {lot: 1..9999, n: 11..30, sens: 0..1}
    keep: ["not same_shape(dessin, mirror(dessin))"]
    text: >
      On retourne {n} fois cette plaque de verre, au hasard : de gauche à droite, ou de haut en bas.

      Que peut-on voir à la fin ?
    figure: {kind: grid, cells: "{dessin}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{f1}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{f2}"}
      - {kind: grid, cells: "{f3}"}
    answer: B
    reward: {strength: 1}
    hint: >
      À la fin, la plaque est-elle à l'endroit ou à l'envers ?
    explanation: >
      Peu importe le sens : à chaque fois, la plaque change de face. Comme {n} est {parité}, elle finit à {côté}. Seul le
      dessin {answer} la montre de ce côté.
    proof:
      start: {plaque: dessin, k: 0}
      moves:
        - {if: k < n, set: {plaque: mirror(plaque), k: k + 1}}
        - {if: k < n, set: {plaque: flip(plaque), k: k + 1}}
      until: k = n and (plaque = bonne or plaque = f1 or plaque = f2 or plaque = f3)
      find: plaque

  - number: 11009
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
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{renversé}"}
      - {kind: grid, cells: "{quart}"}
    answer: B
    reward: {strength: 1}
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

  - number: 11011
    level: 2
    title: Le tic du vitrier
    picture: 🔁
    strand: geometry
    family: turned-over
    ages: [12, 13]
    difficulty: 2
    topics: [symmetry, patterns]
    let:
      lot: 6527
      n: 47
      dessin: scatter(scatter(blank(3, 3), "##", 2, lot), "#", 2, lot)
      bonne: mirror(turn(dessin, 1))
      autre: mirror(turn(dessin, 3))
      tourné: turn(dessin, 3)
      retourné: mirror(dessin)
    vary: {lot: 1..9999, n: 23..99 step 4}
    text: >
      À chaque éternuement, le vitrier tourne ce vitrail d'un quart de tour dans le sens des aiguilles d'une montre, puis
      le retourne comme une page.

      Que voit-il après {n} éternuements ?
    figure: {kind: grid, cells: "{dessin}", height: 16}
    kind: choice
    choices:
      - {kind: grid, cells: "{autre}"}
      - {kind: grid, cells: "{tourné}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{retourné}"}
      - {kind: grid, cells: "{dessin}"}
    answer: C
    reward: {strength: 1}
    hint: >
      Suis un coin pendant deux éternuements, puis le coin voisin.
    explanation: >
      Après deux éternuements, tout est revenu à sa place. Comme {n} est impair, c'est comme s'il n'y en avait qu'un : un
      quart de tour, puis la gauche et la droite échangées. C'est le vitrail {answer}.
    proof:
      start: {vitrail: dessin, k: 0}
      moves: [{set: {vitrail: "mirror(turn(vitrail, 1))", k: k + 1}}]
      until: k = n
      find: vitrail

  - number: 11012
    level: 3
    title: Les deux sortilèges
    picture: 🪄
    strand: geometry
    family: turned-over
    ages: [14, 16]
    difficulty: 1
    topics: [symmetry, patterns]
    let:
      lot: 6527
      n: 33
      dessin: scatter(scatter(blank(3, 3), "##", 2, lot), "#", 2, lot)
      bonne: turn(dessin, n)
      suivant: turn(dessin, n + 1)
      précédent: turn(dessin, n + 3)
      opposé: turn(dessin, n + 2)
      retourné: mirror(dessin)
      reste: n mod 4
    vary: {lot: 1..9999, n: 21..51}
    keep: [reste > 0]
    text: >
      Un sortilège échange la gauche et la droite de ce blason, puis le retourne autour de la diagonale qui monte vers la
      droite.

      Que voit-on après {n} sortilèges ?
    figure: {kind: grid, cells: "{dessin}", height: 16}
    kind: choice
    choices:
      - {kind: grid, cells: "{suivant}"}
      - {kind: grid, cells: "{précédent}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{opposé}"}
      - {kind: grid, cells: "{retourné}"}
    answer: C
    reward: {strength: 1}
    hint: >
      Suis les quatre coins pendant un sortilège. Quel mouvement simple ferait la même chose ?
    explanation: >
      Les deux symétries font ensemble un quart de tour. Quatre sortilèges ne changent donc rien, et {n} sortilèges
      reviennent à {reste} {reste|quart|quarts} de tour, dans le sens des aiguilles d'une montre : c'est le blason
      {answer}.
    proof:
      start: {blason: dessin, k: 0}
      moves: [{set: {blason: "turn(mirror(mirror(blason)), 1)", k: k + 1}}]
      until: k = n
      find: blason
