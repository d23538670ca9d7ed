# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 113
    level: 1
    title: Le bateau doré
    picture: ⛵
    strand: fractions
    family: shaded-share
    ages: [8, 9]
    difficulty: 1
    topics: [area, fractions]
    let: {prix: 2}
    vary: {prix: [2, 3, 4, 5, 6, 10]}
    text: >
      Il faut {prix} gouttes d'or pour peindre une case entière. Combien en faut-il pour peindre ce bateau ?
    figure:
      kind: grid
      cells: |
        .  .  #\ .  .
        .  .  #  #\ .
        \# #  #  #  #/
    answer: 12
    unit: gouttes
    reward: {strength: 1}
    hint: Deux moitiés de case font une case entière.
    explanation: >
      Le bateau couvre 4 cases entières et 4 moitiés de case. Cela fait 6 cases en tout.
      Il faut 6 × {prix} = {answer} gouttes.
    proof:
      find: area(figure) * prix

  - number: 131
    level: 1
    title: Le tapis à finir
    picture: 🧶
    strand: fractions
    family: shaded-share
    ages: [9, 11]
    difficulty: 2
    topics: [fractions, area]
    let:
      douzièmes: 6
      part: >
        if(douzièmes = 4, "le tiers", if(douzièmes = 6, "la moitié", if(douzièmes = 8, "les deux tiers", "les trois quarts")))
      but: 24 * douzièmes / 12
    vary: {douzièmes: [4, 6, 8, 9]}
    text: >
      Zoé veut colorier {part} de ce tapis. Elle a commencé. Combien de cases entières doit-elle encore colorier ?
    figure:
      kind: grid
      cells: |
        #/ .  .  .  .  \#
        .  .  /# #\ .  .
        .  .  \# #/ .  .
        #\ .  .  .  .  /#
    answer: 8
    unit: cases
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Compte toutes les cases du tapis. Puis groupe les triangles deux par deux.
    explanation: >
      Le tapis a 24 cases, et Zoé veut en colorier {part}, soit {but}.
      Ses 8 triangles valent déjà 4 cases. Il lui en manque {but} - 4 = {answer}.
    proof:
      unknowns: {encore: 0..16}
      given:
        - (area(figure) + encore) / (rows(figure) * columns(figure)) = douzièmes / 12
      find: encore

  - number: 141
    level: 1
    title: La part de chocolat
    picture: 🍫
    strand: fractions
    family: shaded-share
    ages: [9, 11]
    difficulty: 1
    topics: [fractions, mass]
    let: {case: 5, part: 4 * case}
    vary: {case: [2, 3, 4, 5, 6, 10]}
    text: >
      La part coloriée pèse {part} g.

      Combien pèse toute la tablette de chocolat ?
    figure:
      kind: grid
      cells: |
        #  #  #/ .
        #  #/ .  .
        .  .  .  .
    answer: 60
    unit: g
    reward: {intelligence: 1, strength: 1}
    hint: Combien de cases entières peux-tu faire avec la part coloriée ?
    explanation: >
      La part couvre 3 cases et 2 moitiés de case, soit 4 cases sur 12. C'est le tiers de la tablette.
      La tablette pèse donc 3 × {part} = {answer} g.
    proof:
      unknowns: {poids: positive}
      given:
        - area(figure) * poids = part
      find: rows(figure) * columns(figure) * poids
