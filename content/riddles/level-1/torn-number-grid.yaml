# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1524
    level: 1
    title: Le morceau de parchemin
    picture: 📜
    strand: patterns
    family: torn-number-grid
    ages: [10, 11]
    difficulty: 2
    topics: [patterns, multiples]
    let:
      n: 7
      k: 5
      a: n * k + 3
      a2: a + n + 1
      b: n * (k + 2)
      b2: b + n + 1
      c: n * (k - 2) + 2
      c2: c + n
      d: n * (k + 1) + 4
      d2: d + n + 2
      pas: n + 1
    vary: {n: 6..9, k: 3..7}
    text: >
      On écrit 1, 2, 3… dans une grille de {n} colonnes, ligne par ligne, de gauche à droite.

      Quel morceau peut-on y découper ?
    kind: choice
    choices:
      - {kind: grid, cells: "{b} . | . {b2}", height: 14}
      - {kind: grid, cells: "{c} . | . {c2}", height: 14}
      - {kind: grid, cells: "{d} . | . {d2}", height: 14}
      - {kind: grid, cells: "{a} . | . {a2}", height: 14}
    answer: D
    reward: {intelligence: 1, agility: 1}
    hint: Qu'ajoute-t-on en descendant d'une case ? Quels nombres sont au bord droit ?
    explanation: >
      Une case plus bas et une à droite, on ajoute {pas} : deux morceaux le font. Mais {b} est un multiple de {n}, donc au
      bord droit de la grille. Il reste le morceau {answer}.
    proof:
      unknowns: {avant: 0..15, colonne: 1..n - 1}
      given:
        - cell(choice, 1, 1) = avant * n + colonne
        - cell(choice, 2, 2) = (avant + 1) * n + colonne + 1
      firm: [avant, colonne]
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
