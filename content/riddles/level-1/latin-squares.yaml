# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1706
    level: 1
    title: La case solitaire
    picture: 🧙
    strand: logic
    family: latin-squares
    ages: [10, 11]
    difficulty: 1
    topics: [logic]
    let:
      lot: 12
      q: 0
      nombres: shuffle("1 2 3 4", lot)
      x: cell(nombres, 1, 1)
      y: cell(nombres, 1, 2)
      z: cell(nombres, 1, 3)
      modèle: '"x y . . | . . ? . | y z . x | . x . z"'
      grille: turn(replace(replace(replace(modèle, "x", x), "y", y), "z", z), q)
    vary: {lot: 1..9999, q: 0..3}
    text: >
      Chaque ligne et chaque colonne doit contenir les nombres 1, 2, 3 et 4.

      Quel nombre remplace le point d'interrogation ?
    figure: {kind: grid, cells: "{grille}", height: 32}
    answer: 4
    reward: {strength: 1}
    hint: >
      Inutile de remplir la grille. Combien de fois chaque nombre doit-il y être écrit ?
    explanation: >
      Le {x} est déjà dans trois lignes et dans trois colonnes. Le quatrième {x} doit aller dans la ligne et dans la
      colonne qui n'en ont pas : elles se croisent sur la case « ? ».
    proof:
      unknowns:
        a1: 1..4
        a2: 1..4
        a3: 1..4
        a4: 1..4
        b1: 1..4
        b2: 1..4
        b3: 1..4
        b4: 1..4
        c1: 1..4
        c2: 1..4
        c3: 1..4
        c4: 1..4
        d1: 1..4
        d2: 1..4
        d3: 1..4
        d4: 1..4
      given:
        - distinct(a1, a2, a3, a4) and distinct(a1, b1, c1, d1)
        - distinct(b1, b2, b3, b4) and distinct(a2, b2, c2, d2)
        - distinct(c1, c2, c3, c4) and distinct(a3, b3, c3, d3)
        - distinct(d1, d2, d3, d4) and distinct(a4, b4, c4, d4)
        - cell(figure, 1, 1) = a1 or cell(figure, 1, 1) = "."
        - cell(figure, 1, 2) = a2 or cell(figure, 1, 2) = "."
        - cell(figure, 1, 3) = a3 or cell(figure, 1, 3) = "."
        - cell(figure, 1, 4) = a4 or cell(figure, 1, 4) = "."
        - cell(figure, 2, 1) = b1 or cell(figure, 2, 1) = "."
        - cell(figure, 2, 2) = b2 or cell(figure, 2, 2) = "." or cell(figure, 2, 2) = "?"
        - cell(figure, 2, 3) = b3 or cell(figure, 2, 3) = "." or cell(figure, 2, 3) = "?"
        - cell(figure, 2, 4) = b4 or cell(figure, 2, 4) = "."
        - cell(figure, 3, 1) = c1 or cell(figure, 3, 1) = "."
        - cell(figure, 3, 2) = c2 or cell(figure, 3, 2) = "." or cell(figure, 3, 2) = "?"
        - cell(figure, 3, 3) = c3 or cell(figure, 3, 3) = "." or cell(figure, 3, 3) = "?"
        - cell(figure, 3, 4) = c4 or cell(figure, 3, 4) = "."
        - cell(figure, 4, 1) = d1 or cell(figure, 4, 1) = "."
        - cell(figure, 4, 2) = d2 or cell(figure, 4, 2) = "."
        - cell(figure, 4, 3) = d3 or cell(figure, 4, 3) = "."
        - cell(figure, 4, 4) = d4 or cell(figure, 4, 4) = "."
      firm: [a1, a2, a3, a4, b1, b2, b3, b4, c1, c2, c3, c4, d1, d2, d3, d4]
      find: if(cell(figure, 2, 2) = "?", b2, if(cell(figure, 2, 3) = "?", b3, if(cell(figure, 3, 2) = "?", c2, c3)))
