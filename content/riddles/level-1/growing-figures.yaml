# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1332
    level: 1
    title: La pyramide à damier
    picture: 🐪
    strand: patterns
    family: growing-figures
    ages: [8, 9]
    difficulty: 2
    topics: [patterns]
    let: {n: 12, blanches: n * (n - 1) / 2}
    vary: {n: 10..20}
    text: >
      Sur ce modèle, une grande pyramide a {n} étages et {blanches} cases blanches.

      Combien a-t-elle de cases coloriées ?
    figure:
      kind: grid
      height: 24
      cells: |
        _ _ _ # _ _ _
        _ _ # . # _ _
        _ # . # . # _
        # . # . # . #
    answer: 78
    unit: cases
    reward: {intelligence: 1, agility: 1}
    hint: Dans chaque étage, compare les cases blanches et les cases coloriées.
    explanation: >
      Chaque étage commence et finit par une case coloriée : les coloriées y sont une de plus que les blanches. Avec {n}
      étages, il y a donc {blanches} + {n} = {answer} cases coloriées.
    proof:
      unknowns: {étage: 1..n, place: 1..2 * n}
      given:
        - place <= 2 * étage - 1
        - place mod 2 = 1
      count: [étage, place]

  - number: 1442
    level: 1
    title: La porte du géant
    picture: 🚪
    strand: patterns
    family: growing-figures
    ages: [8, 10]
    difficulty: 1
    topics: [patterns, multiplication]
    let: {n: 10}
    vary: {n: 5..12}
    text: >
      Toutes les portes suivent ce modèle. Celle du géant est plus haute de {n} cases que celle du nain. Combien de
      cases coloriées a-t-elle de plus ?
    figure:
      kind: grid
      height: 24
      cells: |
        _ _ _ _ _ _ _ _ _ # # # # #
        _ _ _ _ # # # # _ # _ _ _ #
        # # # _ # _ _ # _ # _ _ _ #
        # _ # _ # _ _ # _ # _ _ _ #
        # _ # _ # _ _ # _ # _ _ _ #
    answer: 30
    unit: cases
    reward: {intelligence: 2}
    hint: Inutile de connaître la taille des portes. Que gagne une porte quand elle grandit d'une case ?
    explanation: >
      Une porte plus haute d'une case est aussi plus large d'une case : elle gagne une case à gauche, une à droite et une
      en haut. Le géant en a donc {n} × 3 = {answer} de plus.
    proof:
      unknowns: {nain: positive, géant: positive}
      given:
        - géant = nain + n
      find: (géant^2 - (géant - 1) * (géant - 2)) - (nain^2 - (nain - 1) * (nain - 2))

  - number: 1708
    level: 1
    title: Le podium des titans
    picture: 🥇
    strand: patterns
    family: growing-figures
    ages: [10, 11]
    difficulty: 2
    topics: [patterns, area]
    let: {n: 20}
    vary: {n: [11, 12, 15, 20, 30, 40, 50]}
    text: >
      Sur ce modèle, les titans veulent un podium de {n} étages.

      Combien de cases aura-t-il ?
    figure:
      kind: grid
      height: 18
      cells: |
        _ _ _ _ _ _ _ _ _ _ _ _ _ # _ _ _
        _ _ _ _ _ _ # _ _ _ _ _ # # # _ _
        _ # _ _ _ # # # _ _ _ # # # # # _
        # # # _ # # # # # _ # # # # # # #
    answer: 400
    unit: cases
    reward: {intelligence: 1, strength: 1}
    hint: Découpe un côté du podium, et pose-le à l'envers sur l'autre côté.
    explanation: >
      Les marches de droite, posées à l'envers sur celles de gauche, complètent un carré. Son côté est la hauteur du
      podium : {n} × {n} = {answer} cases.
    proof:
      unknowns: {étage: 1..n}
      total: 2 * étage - 1
