# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 109
    level: 1
    title: La fenêtre du donjon
    picture: 🏰
    strand: geometry
    family: hidden-squares
    ages: [8, 9]
    difficulty: 2
    topics: [shapes, counting]
    let: {largeur: 4, petits: 2 * largeur, grands: largeur - 1}
    vary: {largeur: 3..7}
    text: >
      Cette fenêtre cache des carrés, petits et grands. Combien peux-tu en tracer en suivant les lignes ?
    figure: {kind: grid, columns: "{largeur}", rows: 2}
    answer: 11
    unit: carrés
    reward: {agility: 2}
    hint: Quatre petits carrés en forment un grand. Deux grands carrés peuvent avoir des cases en commun.
    explanation: >
      Il y a {petits} petits carrés. Un grand carré de 4 cases peut glisser de gauche à droite : il a {grands} places.
      Cela fait {petits} + {grands} = {answer} carrés.
    proof:
      unknowns: {x: 0..largeur, y: 0..2, côté: 1..largeur}
      given:
        - x + côté <= largeur
        - y + côté <= 2
      count: [x, y, côté]

  - number: 127
    level: 1
    title: Le lit de Pique-Pattes
    picture: 🦔
    strand: geometry
    family: hidden-squares
    ages: [8, 9]
    difficulty: 2
    topics: [shapes, counting]
    let: {largeur: 4, hauteur: 3, places: largeur - 1, rangs: hauteur - 1}
    vary: {largeur: 4..6, hauteur: 3..4}
    text: >
      Pique-Pattes pose son lit carré sur 4 cases entières. De combien de façons peut-il choisir ces 4 cases ?
    figure: {kind: grid, columns: "{largeur}", rows: "{hauteur}"}
    answer: 6
    unit: façons
    reward: {agility: 2}
    hint: Pose le lit dans un coin, puis fais-le glisser d'une seule case à la fois.
    explanation: >
      De gauche à droite, le lit a {places} places. De haut en bas, il en a {rangs}.
      Cela fait {rangs} × {places} = {answer} façons.
    proof:
      unknowns: {x: 0..largeur, y: 0..hauteur}
      given:
        - x + 2 <= largeur
        - y + 2 <= hauteur
      count: [x, y]

  - number: 145
    level: 1
    title: Le coin de Tricotoile
    picture: 🕷️
    strand: geometry
    family: hidden-squares
    ages: [8, 11]
    difficulty: 3
    topics: [shapes, counting]
    let:
      largeur: 5
      x: 2
      y: 1
      haut_gauche: min(x, 4 - y)
      haut_droite: min(largeur - x, 4 - y)
      bas_gauche: min(x, y)
      bas_droite: min(largeur - x, y)
    vary: {largeur: 4..6, x: 1..largeur - 1, y: 1..3}
    text: >
      Suis les lignes. Combien de carrés, petits ou grands, ont un coin sur le point noir ?
    figure:
      kind: grid
      columns: "{largeur}"
      rows: 4
      marks:
        - at: ["{x}", "{y}"]
    answer: 7
    unit: carrés
    reward: {strength: 1, agility: 2}
    hint: Pars du point vers le haut et la droite, et fais grandir ton carré. Puis change de direction.
    explanation: >
      Au-dessus du point, on en trace {haut_gauche} vers la gauche et {haut_droite} vers la droite.
      En dessous, on en trace {bas_gauche} vers la gauche et {bas_droite} vers la droite. Cela fait {answer} carrés.
    proof:
      unknowns: {gauche: 0..largeur, bas: 0..4, côté: 1..4}
      given:
        - gauche + côté <= largeur and bas + côté <= 4
        - gauche = x or gauche + côté = x
        - bas = y or bas + côté = y
      firm: [gauche, bas, côté]
      count: [gauche, bas, côté]
