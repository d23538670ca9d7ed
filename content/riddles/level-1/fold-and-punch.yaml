# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1401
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
      Lila veut exactement {n} trous dans sa feuille dépliée. Elle peut percer avant, entre et après les deux pliages.

      Combien de fois doit-elle percer, au minimum ?
    figure: {kind: fold, folds: [left, top], height: 20}
    answer: 4
    unit: fois
    reward: {intelligence: 1, strength: 1}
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

  - number: 1548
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
      - {kind: grid, cells: '. . | #\ .', lines: frame, height: 13}
      - {kind: grid, cells: "#/ . | . .", lines: frame, height: 13}
      - {kind: grid, cells: '. \# | . .', lines: frame, height: 13}
      - {kind: grid, cells: ". . | . /#", lines: frame, height: 13}
    answer: D
    reward: {intelligence: 2}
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

  - number: 1611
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
    reward: {intelligence: 1, agility: 1}
    hint: >
      Pourquoi y a-t-il plus de trous que de coups ?
    explanation: >
      Un coup dans le coin replié fait deux trous au lieu d'un. Il y a {trous} - {coups} = {doubles} trous en plus, donc
      {doubles} coups dans ce coin. Les autres sont dans la partie blanche : {coups} - {doubles} = {answer}.
    proof:
      unknowns: {blanche: 0..coups, repliée: 0..coups}
      given: [blanche + repliée = coups, blanche + 2 * repliée = trous]
      find: blanche
