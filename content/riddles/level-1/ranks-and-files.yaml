# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1246
    level: 1
    title: La tablette grignotée
    picture: 🍫
    strand: arithmetic
    family: ranks-and-files
    ages: [8, 10]
    difficulty: 2
    topics: [multiplication, area]
    let: {a: 7, b: 4, h: b + 1, l: a - 1}
    vary: {a: 5..9, b: 3..7}
    keep:
      - a != b and a != h
    text: >
      Lina mange la ligne du haut d'une tablette de chocolat : {a} carrés. Puis Sami mange la colonne de gauche : {b}
      carrés.

      Combien de carrés reste-t-il ?
    answer: 24
    unit: carrés
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Dessine la tablette. Quand Sami se sert, la colonne est-elle encore entière ?
    explanation: >
      Après Lina, il reste {b} lignes de {a} carrés, puisque Sami trouve {b} carrés dans sa colonne. Il enlève un carré à
      chaque ligne : il reste {b} × {l} = {answer} carrés.
    proof:
      unknowns: {lignes: 1..30, colonnes: 1..30}
      given:
        - colonnes = a
        - lignes - 1 = b
      find: lignes * colonnes - a - b

  - number: 1301
    level: 1
    title: Un garde dans la troupe
    picture: 💂
    strand: arithmetic
    family: ranks-and-files
    ages: [8, 9]
    difficulty: 2
    topics: [multiplication, space]
    let: {a: 2, b: 3, c: 1, d: 5, rangs: a + b + 1, files: c + d + 1}
    vary: {a: 2..4, b: 2..4, c: 1..3, d: 2..5}
    keep:
      - a != b and c != d and rangs != files
    text: >
      Des gardes forment un rectangle plein. L'un d'eux, Hugo, a {a} gardes devant lui, {b} derrière, {c} à sa gauche et {d} à sa droite.

      Combien sont-ils en tout ?
    answer: 42
    unit: gardes
    reward: {strength: 2, agility: 1}
    hint: >
      Dessine la colonne d'Hugo, puis sa ligne. N'oublie personne !
    explanation: >
      Hugo compte aussi : sa colonne a {rangs} gardes et sa ligne en a {files}. Le rectangle est plein, donc il y a
      {rangs} × {files} = {answer} gardes.
    proof:
      unknowns: {lignes: 1..30, colonnes: 1..30, i: 1..30, j: 1..30}
      given:
        - i - 1 = a and lignes - i = b
        - j - 1 = c and colonnes - j = d
      find: lignes * colonnes
