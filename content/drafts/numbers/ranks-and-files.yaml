# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17016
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
    reward: {strength: 1}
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

  - number: 17017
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
    reward: {strength: 1}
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

  - number: 17018
    level: 3
    title: Le carré du général
    picture: 🛡️
    strand: arithmetic
    family: ranks-and-files
    ages: [13, 16]
    difficulty: 2
    topics: [powers, algebra]
    let: {n: 17, a: 12, b: 2 * n + 1 - a, écart: a + b, m: n + 1, carré: n^2}
    vary: {n: 11..25, a: 5..30}
    keep:
      - b >= 5 and a != b
    text: >
      Le général range ses trolls en un carré plein : il lui reste {a} trolls. Il essaie avec un troll de plus par côté :
      cette fois, il lui en manque {b}.

      Combien de trolls a-t-il ?
    answer: 301
    unit: trolls
    reward: {strength: 1}
    hint: >
      Combien de trolls faut-il pour passer d'un carré au suivant ? Où se placent-ils ?
    explanation: >
      Pour agrandir le carré, il faut {a} + {b} = {écart} trolls : deux côtés et un coin. Le petit carré a donc {n} trolls
      par côté, et il y a {n}² + {a} = {answer} trolls.
    proof:
      unknowns: {côté: positive, trolls: positive}
      given:
        - trolls = côté^2 + a
        - trolls = (côté + 1)^2 - b
      find: trolls
