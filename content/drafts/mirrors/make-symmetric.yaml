# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11028
    level: 1
    title: Les pions de la reine
    picture: ♟️
    strand: geometry
    family: make-symmetric
    ages: [10, 11]
    difficulty: 2
    topics: [symmetry, logic]
    let:
      lot: 4235
      seuls: 6
      g: 4
      plan: scatter(scatter(scatter(blank(5, 4), "p", 2, lot), "g", g, lot), "d", seuls - g, lot)
      gauche: replace(replace(replace(plan, "p", "(#)"), "g", "(#)"), "d", ".")
      droite: replace(replace(replace(plan, "p", "(#)"), "g", "."), "d", "(#)")
      jeu: beside(gauche, mirror(droite))
      n: seuls + 4
    vary: {lot: 1..9999, seuls: 4..16 step 2, g: seuls / 2 - 1..seuls / 2 + 1}
    text: >
      La reine veut que le pointillé soit un axe de symétrie. Elle déplace des pions, sans en ajouter ni en enlever.

      Combien doit-elle en déplacer, au minimum ?
    figure: {kind: grid, cells: "{jeu}", axes: [vertical], height: 28}
    answer: 3
    unit: pions
    reward: {strength: 1}
    hint: >
      Repère les pions qui n'ont pas de jumeau. Un seul déplacement peut-il en arranger plusieurs ?
    explanation: >
      Il y a {seuls} pions sans jumeau. En plaçant l'un d'eux en face d'un autre, on en arrange deux d'un coup, et jamais
      plus. Il faut donc {seuls} ÷ 2 = {answer} déplacements.
    proof:
      # A pawn leaves a pair or a lonely place, and lands opposite a lonely pawn or opposite nothing.
      start: {sans_jumeau: "differences(figure, mirror(figure)) / 2"}
      moves:
        - {if: sans_jumeau > 1, set: {sans_jumeau: sans_jumeau - 2}}
        - {if: sans_jumeau < n, set: {sans_jumeau: sans_jumeau + 2}}
      until: sans_jumeau = 0
      minimum: cost

  - number: 11029
    level: 1
    title: L'écaille perdue
    picture: 🐉
    strand: geometry
    family: make-symmetric
    ages: [10, 12]
    difficulty: 3
    topics: [symmetry, shapes]
    let:
      lot: 8995
      q: 0
      r: 1
      c: 2
      moitié: shape(6, 4, 4, lot)
      entière: turn(overlay(moitié, turn(mirror(moitié), 1)), q)
      noms: shuffle("A B C D E F", lot)
      trouée: put(entière, r, c, cell(noms, 1, 1))
      trois: scatter(scatter(trouée, cell(noms, 1, 2), 1, lot), cell(noms, 1, 3), 1, lot)
      dessin: scatter(scatter(scatter(trois, cell(noms, 1, 4), 1, lot), cell(noms, 1, 5), 1, lot), cell(noms, 1, 6), 1, lot)
      sens: if(q = 0, "monte", "descend")
    vary: {lot: 1..9999, q: 0..1, r: 1..4, c: 1..4}
    keep: ['cell(entière, r, c) = "#"', area(entière) > 7, pieces(trouée) = 1, 'axes(put(entière, r, c, ".")) = 0']
    text: >
      Colorie une seule case de plus, pour que la forme coloriée ait un axe de symétrie.

      Quelle est la lettre de cette case ?
    figure: {kind: grid, cells: "{dessin}", height: 29}
    kind: text
    answer: B
    reward: {strength: 1}
    hint: >
      Un axe de symétrie n'est pas toujours vertical ou horizontal. Penche la tête !
    explanation: >
      L'axe est en biais : c'est la diagonale qui {sens} vers la droite. Une seule case coloriée n'a pas sa jumelle de
      l'autre côté. Il manque la case {answer}.
    proof:
      unknowns: {case: [A, B, C, D, E, F]}
      given:
        - >
          axes(replace(replace(replace(replace(replace(replace(replace(figure, case, "#"),
          "A", "."), "B", "."), "C", "."), "D", "."), "E", "."), "F", ".")) > 0
      find: case

  - number: 11030
    level: 2
    title: Les yeux du masque
    picture: 🎭
    strand: geometry
    family: make-symmetric
    ages: [12, 14]
    difficulty: 3
    topics: [counting, symmetry]
    let: {h: 4, l: 5, côté: h * (l - 1) / 2, axe: h * (h - 1) / 2}
    vary: {h: 3..6, l: [3, 5, 7]}
    text: >
      On noircit exactement deux cases de cette grille. Le pointillé doit être un axe de symétrie du dessin.

      Combien de dessins différents peut-on obtenir ?
    figure: {kind: grid, columns: l, rows: h, axes: [vertical], height: 28}
    answer: 14
    unit: dessins
    reward: {strength: 1}
    hint: >
      Si tu noircis une case à gauche, as-tu le choix de l'autre ? Et si ta case est sur l'axe ?
    explanation: >
      Chacune des {côté} cases de gauche impose sa jumelle à droite. Mais on peut aussi prendre deux cases sur l'axe, de
      {axe} façons. En tout, {côté} + {axe} = {answer} dessins.
    proof:
      unknowns: {r: 1..h, c: 1..l, s: 1..h, d: 1..l}
      given:
        - r * l + c < s * l + d
        - (c = l + 1 - c and d = l + 1 - d) or (r = s and d = l + 1 - c)
      firm: [r, c, s, d]
      count: [r, c, s, d]

  - number: 11031
    level: 3
    title: Deux gouttes d'encre
    picture: 💧
    strand: geometry
    family: make-symmetric
    ages: [14, 16]
    difficulty: 1
    topics: [probability, symmetry]
    let: {h: 3, l: 4, n: h * l, autres: n - 1}
    vary: {h: 3..5, l: [4, 6, 8]}
    text: >
      Deux gouttes d'encre noircissent deux cases différentes de cette grille, au hasard.

      Quelle est la probabilité que le pointillé soit un axe de symétrie du dessin ? Donne une fraction.
    figure: {kind: grid, columns: l, rows: h, axes: [vertical], height: 26}
    answer: 1/11
    reward: {strength: 1}
    hint: >
      Laisse tomber la première goutte n'importe où. Que doit faire la seconde ?
    explanation: >
      Peu importe où tombe la première goutte. Il reste {autres} cases pour la seconde, et une seule est la symétrique de
      la première. La probabilité est {answer}.
    proof:
      unknowns: {r: 1..h, c: 1..l, s: 1..h, d: 1..l}
      given: [r != s or c != d, s = r, d = l + 1 - c]
      firm: [r, c, s, d]
      total: 1 / (n * (n - 1))
