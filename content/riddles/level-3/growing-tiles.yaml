# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 306
    level: 3
    title: La mousse envahissante
    picture: 🍄
    strand: patterns
    family: growing-tiles
    ages: [14, 16]
    difficulty: 3
    topics: [patterns, algebra]
    let: {n: 12, m: n - 1, nn: n * n, mm: m * m}
    vary: {n: [9, 10, 11, 12, 13, 14, 15, 16, 20, 21]}
    text: >
      Chaque jour, la mousse gagne toutes les cases qui la touchent par un côté.

      Combien de cases couvre-t-elle au jour {n} ?
    figure:
      kind: grid
      grids:
        - caption: Jour 1
          cells: |
            _ # _
        - caption: Jour 2
          cells: |
            _ # _
            # # #
            _ # _
        - caption: Jour 3
          cells: |
            _ _ # _ _
            _ # # # _
            # # # # #
            _ # # # _
            _ _ # _ _
    answer: 265
    unit: cases
    reward: {strength: 1, agility: 2}
    hint: Colorie les cases comme un damier, puis penche la tête.
    explanation: >
      Coloriée en damier, la tache montre deux carrés penchés : au jour 3, l'un a 3 × 3 cases et l'autre 2 × 2.
      Au jour {n}, elle couvre {n} × {n} + {m} × {m} = {nn} + {mm} = {answer} cases.
    proof:
      # Row by row, the cells at most n - 1 steps from the first one.
      unknowns: {rangée: 1 - n..n - 1}
      total: 2 * (n - 1 - abs(rangée)) + 1

  - number: 312
    level: 3
    title: La croix au trésor
    picture: ✖️
    strand: patterns
    family: growing-tiles
    ages: [14, 16]
    difficulty: 2
    topics: [patterns, algebra]
    let: {n: 15, foncés: 2 * n - 1, double: 2 * n, tous: n * n}
    vary: {n: [9, 11, 13, 15, 17, 19, 21, 31]}
    text: >
      Dans ces carrés, seules les diagonales sont foncées. Un autre, sur le même modèle, a {foncés} cases foncées.

      Combien a-t-il de cases blanches ?
    figure:
      kind: grid
      grids:
        - cells: |
            # . #
            . # .
            # . #
        - cells: |
            # . . . #
            . # . # .
            . . # . .
            . # . # .
            # . . . #
    answer: 196
    unit: cases
    reward: {agility: 2}
    hint: Chaque diagonale a autant de cases qu'un côté, mais une case appartient aux deux.
    explanation: >
      En comptant deux fois la case du centre, les deux diagonales auraient {double} cases, soit {n} chacune.
      Le carré a donc {n} × {n} = {tous} cases, dont {tous} - {foncés} = {answer} blanches.
    proof:
      # The diagonals share a cell only when the side is odd.
      unknowns: {côté: 1..foncés}
      given:
        - 2 * côté - côté mod 2 = foncés
      find: côté^2 - foncés

  - number: 326
    level: 3
    title: Le bassin de Tentaculine
    picture: 🐙
    strand: patterns
    family: growing-tiles
    ages: [14, 16]
    difficulty: 2
    topics: [patterns, algebra]
    let: {n: 13, bord: 4 * n + 4, sans: 4 * n}
    vary: {n: [8, 9, 11, 12, 13, 14, 15, 20, 25, 30]}
    text: >
      Un rang de dalles de 1 m de côté borde chaque bassin carré.

      Quelle est l'aire de l'eau dans le bassin bordé de {bord} dalles ?
    figure:
      kind: grid
      grids:
        - caption: 8 dalles
          cells: |
            # # #
            # . #
            # # #
        - caption: 12 dalles
          cells: |
            # # # #
            # . . #
            # . . #
            # # # #
        - caption: 16 dalles
          cells: |
            # # # # #
            # . . . #
            # . . . #
            # . . . #
            # # # # #
    answer: 169
    unit: m²
    reward: {agility: 2}
    hint: Mets de côté les dalles des quatre coins.
    explanation: >
      Sans les 4 coins, il reste {sans} dalles, soit {n} le long de chaque côté du bassin.
      Son aire est {n} × {n} = {answer} m².
    proof:
      unknowns: {côté: 1..bord}
      given:
        - (côté + 2)^2 - côté^2 = bord
      find: côté^2
