# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1539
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
    reward: {intelligence: 2, agility: 2}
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

  - number: 1717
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
    reward: {strength: 2, agility: 1}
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
