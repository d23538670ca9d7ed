# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14003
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
    reward: {strength: 1}
    hint: Dans chaque étage, compare les cases blanches et les cases coloriées.
    explanation: >
      Chaque étage a une case coloriée de plus que de cases blanches. Avec {n} étages, cela en fait {n} de plus :
      {blanches} + {n} = {answer}.
    proof:
      unknowns: {étage: 1..n, place: 1..2 * n}
      given:
        - place <= 2 * étage - 1
        - place mod 2 = 1
      count: [étage, place]

  - number: 14024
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
      Les portes grandissent sur ce modèle. Celle du géant dépasse celle du nain de {n} cases en hauteur.

      Combien de cases coloriées a-t-elle de plus ?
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
    reward: {strength: 1}
    hint: Inutile de connaître la taille des portes. Que gagne une porte quand elle grandit d'une case ?
    explanation: >
      Une porte plus haute d'une case est aussi plus large d'une case : elle gagne une case à gauche, une à droite et une
      en haut. Le géant en a donc {n} × 3 = {answer} de plus.
    proof:
      unknowns: {nain: positive, géant: positive}
      given:
        - géant = nain + n
      find: (géant^2 - (géant - 1) * (géant - 2)) - (nain^2 - (nain - 1) * (nain - 2))

  - number: 14037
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
    reward: {strength: 1}
    hint: Découpe un côté du podium, et pose-le à l'envers sur l'autre côté.
    explanation: >
      Les marches de droite, posées à l'envers sur celles de gauche, complètent un carré. Son côté est la hauteur du
      podium : {n} × {n} = {answer} cases.
    proof:
      unknowns: {étage: 1..n}
      total: 2 * étage - 1

  - number: 14058
    level: 2
    title: Les fenêtres du château
    picture: 🏰
    strand: patterns
    family: growing-figures
    ages: [12, 13]
    difficulty: 2
    topics: [patterns, multiples]
    let: {k: 9, bon: 12 * k + 9, x: bon - 6, y: bon + 3, z: bon + 4, w: bon - 9, ajouts: k - 1}
    vary: {k: 7..20}
    text: >
      On continue cette suite de fenêtres, avec quatre vitres carrées toujours plus grandes.

      Combien de cases coloriées une fenêtre peut-elle avoir ?
    figure:
      kind: grid
      height: 22
      cells: |
        _ _ _ _ _ _ _ # # # # # # #
        _ _ _ _ _ _ _ # . . # . . #
        # # # # # _ _ # . . # . . #
        # . # . # _ _ # # # # # # #
        # # # # # _ _ # . . # . . #
        # . # . # _ _ # . . # . . #
        # # # # # _ _ # # # # # # #
    kind: choice
    choices: ["{w}", "{x}", "{bon}", "{y}", "{z}"]
    answer: C
    reward: {strength: 1}
    hint: Combien de cases ajoute-t-on à chaque étape ? Pense au reste d'une division.
    explanation: >
      La première a 21 cases coloriées. À chaque étape, les six barres gagnent 2 cases chacune, soit 12 cases. Le nombre
      cherché est donc 21 plus un multiple de 12 : 21 + 12 × {ajouts} = {bon}.
    proof:
      unknowns: {vitre: 1..30}
      given:
        - (2 * vitre + 3)^2 - 4 * vitre^2 = choice
      firm: [vitre]
      find: choice

  - number: 14071
    level: 3
    title: La haie magique
    picture: 🌳
    strand: patterns
    family: growing-figures
    ages: [14, 16]
    difficulty: 1
    topics: [patterns, powers]
    let: {départ: 7, nuits: 4, facteur: 2^nuits, trous: départ - 1, fin: trous * facteur + 1, trous_fin: fin - 1}
    vary: {départ: 5..13, nuits: 4..5}
    text: >
      Des arbres sont plantés en ligne. Chaque nuit, un nouvel arbre pousse dans chaque espace entre deux arbres voisins.
      Après {nuits} nuits, il y a {fin} arbres.

      Combien y en avait-il au départ ?
    answer: 7
    unit: arbres
    reward: {strength: 1}
    hint: Le nombre d'arbres ne double pas tout à fait. Qu'est-ce qui double exactement ?
    explanation: >
      Le nombre d'espaces double chaque nuit. À la fin, il y en a {trous_fin}, donc {trous_fin} ÷ {facteur} = {trous} au
      départ. Il y avait un arbre de plus : {answer}.
    proof:
      start: {début: 2, arbres: 2, nuit: 0}
      moves:
        - if: nuit = 0 and début < fin
          set: {début: début + 1, arbres: arbres + 1}
        - if: nuit < nuits and arbres < fin
          set: {nuit: nuit + 1, arbres: arbres + (arbres - 1)}
      until: nuit = nuits and arbres = fin
      find: début
