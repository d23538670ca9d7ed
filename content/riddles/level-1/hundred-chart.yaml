# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1302
    level: 1
    title: Le morceau effacé
    picture: 🧩
    strand: patterns
    family: hundred-chart
    ages: [8, 9]
    difficulty: 2
    topics: [place-value, space]
    let:
      bas: 2
      gauche: 2
      haut: 1
      droite: 4
      dix: 10 * bas
      vide: '"_ _ . . . | _ . . . . | . . . . _ | . . . _ _"'
      morceau: put(put(vide, haut, droite, "A"), haut + bas, droite - gauche, "B")
    vary: {bas: 1..3, gauche: 1..4, haut: 1..4 - bas, droite: gauche + 1..5}
    keep:
      - bas + gauche >= 3
      - cell(vide, haut, droite) != "_" and cell(vide, haut + bas, droite - gauche) != "_"
    text: >
      Ce morceau vient du tableau des nombres de 1 à 100, rangés par lignes de 10.

      Combien faut-il ajouter à A pour obtenir B ?
    figure: {kind: grid, height: 32, cells: "{morceau}"}
    answer: 18
    reward: {intelligence: 2}
    hint: >
      Choisis un nombre pour A, et avance case par case jusqu'à B.
    explanation: >
      Peu importe où était le morceau : descendre ajoute 10, aller à gauche enlève 1. De A à B, on descend de {bas}
      {bas|ligne|lignes} et on recule de {gauche} {gauche|case|cases} : {dix} - {gauche} = {answer}.
    proof:
      unknowns: {coin: 1..66, a: 1..100, b: 1..100}
      given:
        - a = coin + 10 * (row_of(figure, "A") - 1) + column_of(figure, "A") - 1
        - b = coin + 10 * (row_of(figure, "B") - 1) + column_of(figure, "B") - 1
      firm: [coin, a, b]
      find: b - a

  - number: 1537
    level: 1
    title: La croix de carton
    picture: ➕
    strand: patterns
    family: hundred-chart
    ages: [10, 11]
    difficulty: 2
    topics: [place-value, multiplication]
    let: {m: 47, s: 5 * m}
    vary: {m: 22..88}
    keep:
      - 2 <= m mod 10 <= 8
    text: >
      Cette croix cache cinq cases du tableau des nombres de 1 à 100, rangés par lignes de 10. Leur somme est {s}.

      Quel nombre est en bas ?
    figure: {kind: grid, height: 24, cells: "_ # _ | # # # | _ ? _"}
    answer: 57
    reward: {strength: 1, agility: 2}
    hint: >
      Compare chaque branche de la croix avec le centre.
    explanation: >
      La gauche a 1 de moins que le centre et la droite 1 de plus ; le haut a 10 de moins et le bas 10 de plus. La somme
      vaut donc 5 fois le centre, qui est {s} ÷ 5 = {m}. Juste dessous, il y a {answer}.
    proof:
      unknowns: {bas: 1..100}
      given:
        - bas + (bas - 10) + (bas - 11) + (bas - 9) + (bas - 20) = s
      find: bas

  - number: 1630
    level: 1
    title: Le centre du parchemin
    picture: 📜
    strand: patterns
    family: hundred-chart
    ages: [10, 11]
    difficulty: 3
    topics: [multiples, patterns]
    let: {l: 5, c: 7, n: l * c, m: (n + 1) / 2, avant: m - 1}
    vary: {l: [3, 5, 7], c: [5, 7, 11, 13]}
    keep:
      - l < c and n < 80
    text: >
      Une grille a plusieurs lignes, et encore plus de colonnes. On numérote ses cases à partir de 1, de gauche à
      droite, ligne après ligne. La case {m} est exactement au centre.

      Quel nombre est juste sous cette case ?
    answer: 25
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Combien de cases viennent avant celle du centre ? Et après ?
    explanation: >
      Il y a {avant} cases avant le centre, et autant après : {n} cases en tout. La grille a donc {l} lignes de {c} cases.
      Descendre d'une ligne ajoute {c} : {m} + {c} = {answer}.
    proof:
      unknowns: {lignes: 2..99, colonnes: 2..99}
      given:
        - colonnes > lignes
        - lignes mod 2 = 1 and colonnes mod 2 = 1
        - (lignes - 1) / 2 * colonnes + (colonnes + 1) / 2 = m
      find: m + colonnes
