# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11032
    level: 1
    title: La dentelle de la fée
    picture: 🧚
    strand: geometry
    family: fold-and-punch
    ages: [8, 9]
    difficulty: 2
    topics: [symmetry, space]
    let:
      lot: 77
      q: 0
      m: scatter(blank(4, 2), "()", 3, lot)
      p: scatter(blank(4, 2), "()", 3, lot + 1)
      r: scatter(blank(4, 2), "()", 3, lot + 2)
      bonne: turn(unfold(m), q)
      glissée: beside(p, p)
      tournée: beside(r, turn(r, 2))
      presque: turn(beside(mirror(p), r), q + 1)
    vary: {lot: 1..9999, q: 0..1}
    keep: ["differences(p, r) <= 4"]
    text: >
      La fée plie une feuille en deux, bord sur bord. Elle perce des trous, puis la déplie.

      Que peut-elle obtenir ?
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}", height: 19}
      - {kind: grid, cells: "{glissée}", height: 19}
      - {kind: grid, cells: "{tournée}", height: 19}
      - {kind: grid, cells: "{presque}", height: 19}
    answer: A
    reward: {strength: 1}
    hint: >
      Cherche où pouvait être le pli. Chaque trou doit tomber sur un autre trou.
    explanation: >
      Chaque trou traverse les deux moitiés : il a un jumeau de l'autre côté du pli, à la même distance. Seule la feuille
      {answer} peut se replier trou sur trou.
    proof:
      given:
        - choice = mirror(choice) or choice = flip(choice) or choice = turn(flip(choice), 1) or choice = turn(flip(choice), 3)
      find: choice

  - number: 11066
    level: 1
    title: Les confettis de Lila
    picture: 🎊
    strand: geometry
    family: fold-and-punch
    ages: [8, 9]
    difficulty: 2
    topics: [symmetry, multiplication]
    let: {quatre: 2, deux: 1, n: 4 * quatre + 2 * deux + 1, gros: 4 * quatre, reste: n - gros,
      fin: 'if(deux, "une fois après le premier pli, et une fois", "une fois")'}
    vary: {quatre: 2..7, deux: 0..1}
    text: >
      Lila veut exactement {n} trous dans sa feuille dépliée. Elle peut percer à ces trois étapes.

      Combien de fois doit-elle percer, au minimum ?
    figure: {kind: fold, folds: [left, top], height: 20}
    answer: 4
    unit: fois
    reward: {strength: 1}
    hint: >
      À chaque étape, combien de trous fait-elle d'un seul coup ?
    explanation: >
      Selon l'étape, un coup fait 1, 2 ou 4 trous. Lila perce {quatre} fois le petit paquet : {quatre} × 4 = {gros} trous.
      Il en manque {reste} : elle perce aussi {fin} avant de plier. En tout, {answer} fois.
    proof:
      start: {plis: 0, trous: 0}
      moves:
        - {if: plis < 2, set: {plis: plis + 1}, cost: 0}
        - {if: trous < n, set: {trous: trous + 2 ^ plis}}
      until: trous = n
      minimum: cost

  - number: 11033
    level: 1
    title: Le poinçon du gnome
    picture: 🔨
    strand: geometry
    family: fold-and-punch
    ages: [10, 11]
    difficulty: 1
    topics: [symmetry, logic]
    let: {simples: 4, doubles: 5, coups: simples + doubles, trous: simples + 2 * doubles}
    vary: {simples: 2..9, doubles: 3..9}
    keep: [simples != doubles]
    text: >
      Le gnome donne {coups} coups de poinçon dans cette feuille au coin replié. Dépliée, elle a {trous} trous.

      Combien de coups a-t-il donnés dans la partie blanche ?
    figure:
      kind: drawing
      height: 24
      points: {A: [0, 0], B: [12, 0], C: [12, 1], D: [6, 7], E: [0, 7], F: [6, 1], G: [12, 7]}
      polygons: [A B C D E, {points: C D F, shaded: true}]
      segments: [{points: C G D, dashed: true}]
      description: Une feuille blanche dont un grand coin, colorié, est replié sur le reste.
    answer: 4
    unit: coups
    reward: {strength: 1}
    hint: >
      Pourquoi y a-t-il plus de trous que de coups ?
    explanation: >
      Un coup dans le coin replié fait un trou de plus. Il y en a donc eu {trous} - {coups} = {doubles}. Les autres sont
      dans la partie blanche : {coups} - {doubles} = {answer}.
    proof:
      unknowns: {blanche: 0..coups, repliée: 0..coups}
      given: [blanche + repliée = coups, blanche + 2 * repliée = trous]
      find: blanche

  - number: 11067
    level: 1
    title: Le napperon du lutin
    picture: 🧝
    strand: geometry
    family: fold-and-punch
    ages: [10, 11]
    difficulty: 1
    topics: [symmetry, space]
    let:
      premier: '"left"'
      second: '"top"'
      n: 4
      chute: if(n = 1, "Un seul morceau tombe", "Quatre morceaux tombent")
    vary: {premier: [left, right], second: [top, bottom], n: [1, 4]}
    text: >
      Le lutin plie sa feuille deux fois, puis coupe un coin du paquet. {chute}.

      Quel coin a-t-il coupé ?
    figure: {kind: fold, folds: ["{premier}", "{second}"], height: 22}
    kind: choice
    choices:
      - {kind: grid, cells: ". . | . /#", lines: frame, height: 13}
      - {kind: grid, cells: "#/ . | . .", lines: frame, height: 13}
      - {kind: grid, cells: '. \# | . .', lines: frame, height: 13}
      - {kind: grid, cells: '. . | #\ .', lines: frame, height: 13}
    answer: A
    reward: {strength: 1}
    hint: >
      Sur quels bords du paquet sont les plis ? Un pli tient deux épaisseurs ensemble.
    explanation: >
      Le coin où les deux plis se rejoignent est le centre de la feuille : il tombe en un seul morceau. Un coin sur un
      seul pli en donne deux. Le coin sans pli en donne quatre. C'est donc le coin {answer}.
    proof:
      # Each fold is undone by laying a mirror image on the side of the half that moved.
      unknowns: {r: 1..2, c: 1..2}
      firm: [r, c]
      given:
        - cell(choice, r, c) != "."
        - >
          pieces(above(
          flip(unfold(put(blank(2, 2), if(second = "top", r, 3 - r), if(premier = "left", c, 3 - c), "#"))),
          unfold(put(blank(2, 2), if(second = "top", r, 3 - r), if(premier = "left", c, 3 - c), "#")))) = n
      find: choice

  - number: 11034
    level: 2
    title: Le flocon de papier
    picture: ❄️
    strand: geometry
    family: fold-and-punch
    ages: [12, 13]
    difficulty: 1
    topics: [symmetry, space]
    let:
      lot: 77
      m: scatter(blank(3, 3), "(#)", 2, lot)
      p: scatter(blank(3, 3), "(#)", 3, lot + 1)
      r: scatter(blank(3, 3), "(#)", 3, lot + 2)
      quart: overlay(m, turn(flip(m), 1))
      bonne: above(flip(unfold(quart)), unfold(quart))
      deux_axes: above(flip(unfold(p)), unfold(p))
      hélice: above(beside(turn(r, 2), turn(r, 3)), beside(turn(r, 1), r))
      diagonales: above(beside(turn(quart, 2), blank(3, 3)), beside(blank(3, 3), quart))
      biais: overlay(diagonales, put(put(blank(6, 6), 2, 5, "(#)"), 5, 2, "(#)"))
    vary: {lot: 1..9999}
    keep: ['cells(quart, "(#)") > 2']
    text: >
      On plie un carré en quatre, bord sur bord, puis en triangle, pli sur pli. On perce des trous.

      Que peut-on voir en dépliant ?
    kind: choice
    choices:
      - {kind: grid, cells: "{deux_axes}", height: 20}
      - {kind: grid, cells: "{hélice}", height: 20}
      - {kind: grid, cells: "{biais}", height: 20}
      - {kind: grid, cells: "{bonne}", height: 20}
    answer: D
    reward: {strength: 1}
    hint: >
      Dessine tous les plis sur le carré déplié. Que sont-ils pour les trous ?
    explanation: >
      Les plis sont les deux lignes du milieu et les deux diagonales. Les trous doivent être symétriques par rapport aux
      quatre à la fois. Seul le carré {answer} convient.
    proof: {given: [choice = mirror(choice), choice = flip(choice), "choice = turn(flip(choice), 1)"], find: choice}

  - number: 11035
    level: 3
    title: Les quatre coins coupés
    picture: ✂️
    strand: geometry
    family: fold-and-punch
    ages: [14, 17]
    difficulty: 3
    topics: [powers, symmetry]
    let: {n: 6, l: 2 ^ ceil(n / 2), h: 2 ^ floor(n / 2), a: l - 1, b: h - 1}
    vary: {n: 4..10}
    text: >
      Un géant plie une feuille en deux {n} fois de suite, chaque pli perpendiculaire au précédent. Il coupe les quatre
      coins du paquet, puis déplie tout.

      Combien de trous y a-t-il, sans compter les entailles du bord ?
    figure:
      kind: drawing
      height: 16
      points: {A: [1, 0], B: [8, 0], C: [9, 1], D: [9, 5], E: [8, 6], F: [1, 6], G: [0, 5], H: [0, 1],
        I: [0, 0], J: [9, 0], K: [9, 6], L: [0, 6]}
      polygons: [{points: A B C D E F G H, shaded: true}]
      segments: [{points: H I A, dashed: true}, {points: B J C, dashed: true}, {points: D K E, dashed: true},
        {points: F L G, dashed: true}]
      description: Le paquet, un rectangle dont les quatre coins sont coupés.
    answer: 49
    unit: trous
    reward: {strength: 1}
    hint: >
      Sur la feuille dépliée, les plis forment un quadrillage. Où sont les coins du paquet ?
    explanation: >
      Les plis partagent la feuille en {l} colonnes et {h} lignes. Il y a un trou à chaque croisement de deux plis : {a} ×
      {b} = {answer} trous.
    proof:
      start: {plis: 0, colonnes: 1, lignes: 1}
      moves:
        - {if: plis mod 2 = 0, set: {plis: plis + 1, colonnes: 2 * colonnes}}
        - {if: plis mod 2 = 1, set: {plis: plis + 1, lignes: 2 * lignes}}
      until: plis = n
      find: (colonnes - 1) * (lignes - 1)
