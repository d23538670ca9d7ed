# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1524
    level: 1
    title: Le parchemin sans nombres
    picture: 📜
    strand: patterns
    family: torn-number-grid
    ages: [10, 11]
    difficulty: 2
    topics: [patterns, multiples]
    let:
      k: 5
      m: 2
      reste: 4
      décalage: k - reste
      multiple: k * (m + 1)
      large: k * m + reste
      a: k * m + 1
      b: a + 1
      c: a + 2
      d: a + 3
      motif: 'if(k = 4, "# . . . # . . . # . . . # . . .", "# . . . . # . . . . # . . . . #")'
      haut: part(motif, 1, 1, 1, 8)
      milieu: part(motif, 1, 1 + reste, 1, 8)
      bas: part(motif, 1, 1 + (2 * reste) mod k, 1, 8)
      morceau: above(haut, above(milieu, bas))
    vary: {k: 4..5, m: 2..4, reste: 1..k - 1}
    keep: [2 * reste != k]
    text: >
      On numérote les cases d'une grille, ligne par ligne, de gauche à droite. Sur ce morceau, les multiples de {k} sont
      coloriés. Combien de colonnes la grille entière peut-elle avoir ?
    figure: {kind: grid, cells: "{morceau}", height: 18}
    kind: choice
    choices: ["{a}", "{b}", "{c}", "{d}"]
    answer: D
    reward: {intelligence: 1, agility: 1}
    hint: Choisis un nombre pour la première case coloriée. Que peut valoir la case juste dessous ?
    explanation: >
      Descendre d'une case ajoute le nombre de colonnes. Sous un multiple de {k}, il faut encore avancer de {décalage}
      {décalage|case|cases} pour en retrouver un. Seule la réponse {answer} convient : {large} + {décalage} = {multiple},
      un multiple de {k}.
    proof:
      unknowns: {coin: 1..30, x: 1..8, y: 1..8, z: 1..8}
      firm: [coin, x, y, z]
      given:
        - cell(figure, 1, x) = "#" and (coin + x - 1) mod k = 0
        - cell(figure, 2, y) = "#" and (coin + choice + y - 1) mod k = 0
        - cell(figure, 3, z) = "#" and (coin + 2 * choice + z - 1) mod k = 0
      find: choice

  - number: 1635
    level: 1
    title: Le serpent de nombres
    picture: 🐉
    strand: patterns
    family: torn-number-grid
    ages: [10, 11]
    difficulty: 3
    topics: [patterns]
    let:
      large: 9
      place: 3
      avant: 2
      a: avant * large + place
      b: (avant + 2) * large + 1 - place
      c: a + 2 * large
      saut: 2 * large
    vary: {large: 7..12, place: 2..large - 1, avant: 1..3}
    keep:
      - abs(2 * place - large - 1) >= 2
    text: >
      Ce morceau vient d'une grille plus grande, numérotée en serpent comme le modèle.

      Que vaut la case « ? » ?
    figure:
      kind: grid
      height: 32
      grids:
        - {cells: "1 2 3 4 | 8 7 6 5 | 9 10 11 12 | 16 15 14 13", caption: modèle}
        - {cells: "{a} | {b} | {c} | ?", caption: morceau}
    answer: 52
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Sur le modèle, qu'ajoute-t-on en descendant de deux cases ?
    explanation: >
      En descendant de deux cases, le serpent fait un aller-retour : on ajoute toujours le même nombre. Ici, c'est {c} -
      {a} = {saut}. Le nombre cherché est {b} + {saut} = {answer}.
    proof:
      unknowns: {largeur: 1..50, lignes: 0..50, rang: 1..50}
      given:
        - rang <= largeur
        - lignes * largeur + rang = a
        - (lignes + 2) * largeur + 1 - rang = b
        - (lignes + 2) * largeur + rang = c
      find: (lignes + 4) * largeur + 1 - rang
