# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17033
    level: 1
    title: La table éclaboussée
    picture: 🖌️
    strand: arithmetic
    family: torn-table
    ages: [8, 10]
    difficulty: 2
    topics: [addition, algebra]
    let: {a: 23, e: 6, b: a + e, c: 41}
    vary: {a: 14..38, e: 3..9, c: 31..68}
    keep:
      - c > b + 3
    text: >
      Dans cette table d'addition, des taches cachent les nombres du bord.

      Quel nombre va en bas, à droite ?
    figure: {kind: table, headings: both, height: 30, cells: "+ @@ @@ | @@ {a} {b} | @@ {c} ?"}
    answer: 47
    reward: {strength: 1}
    hint: >
      Que se passe-t-il quand on passe de la première colonne à la deuxième ?
    explanation: >
      De {a} à {b}, on ajoute {e} : c'est l'écart entre les deux nombres du haut. Cet écart est le même sur la ligne
      suivante : {c} + {e} = {answer}.
    proof:
      unknowns: {haut_1: real, haut_2: real, gauche_1: real, gauche_2: real}
      given:
        - gauche_1 + haut_1 = a
        - gauche_1 + haut_2 = b
        - gauche_2 + haut_1 = c
      find: gauche_2 + haut_2

  - number: 17049
    level: 1
    title: La table tachée
    picture: ☕
    strand: arithmetic
    family: torn-table
    ages: [10, 11]
    difficulty: 2
    topics: [multiplication, multiples]
    let: {l: 2, c: 3, n: l * c}
    vary: {l: 1..4, c: l..5}
    keep:
      - n != 4 and n > 1 and n < 20
    text: >
      Dans cette table de nombres entiers, exactement {n} produits sont impairs.

      Combien de taches cachent un nombre impair ?
    figure:
      kind: table
      headings: both
      height: 28
      cells: "× @@ @@ @@ @@ @@ | @@ . . . . . | @@ . . . . . | @@ . . . . . | @@ . . . . ."
    answer: 5
    unit: taches
    reward: {strength: 1}
    hint: >
      Quand le produit de deux nombres est-il impair ?
    explanation: >
      Un produit n'est impair que si ses deux nombres le sont : il est au croisement d'une ligne et d'une colonne impaires.
      Ici, seul {l} × {c} donne {n} croisements. Cela fait {l} + {c} = {answer} taches.
    proof:
      unknowns: {a: 0..1, b: 0..1, d: 0..1, e: 0..1, p: 0..1, q: 0..1, r: 0..1, s: 0..1, t: 0..1}
      given:
        - >
          a * (p + q + r + s + t) + b * (p + q + r + s + t) + d * (p + q + r + s + t) + e * (p + q + r + s + t) = n
      firm: [a, b, d, e, p, q, r, s, t]
      find: a + b + d + e + p + q + r + s + t
      # Each unknown is a stain's remainder by 2.

  - number: 17050
    level: 3
    title: Neuf produits d'un coup
    picture: 🧮
    strand: arithmetic
    family: torn-table
    ages: [13, 16]
    difficulty: 1
    topics: [algebra, multiplication]
    let: {a: 17, b: 45, c: 100 - a - b, d: 13, e: 8, x: 6, somme: d + e + x, t: 100 * somme}
    vary: {a: 13..29, b: 31..48, d: 11..19, e: 6..9, x: 3..14}
    keep:
      - distinct(a, b, c, d, e, x)
    text: >
      Une fois cette table de multiplication remplie, la somme de ses neuf produits est {t}.

      Quel nombre manque au bord ?
    figure: {kind: table, headings: both, height: 34, cells: "× {a} {b} {c} | {d} . . . | {e} . . . | ? . . ."}
    answer: 6
    reward: {strength: 1}
    hint: >
      Que vaut la somme d'une ligne, sans calculer ses trois produits ?
    explanation: >
      Les nombres du haut font 100 : chaque ligne a pour somme 100 fois son nombre de gauche. Les trois nombres de gauche
      font donc {somme}, et il manque {somme} - {d} - {e} = {answer}.
    proof:
      unknowns: {n: real}
      given:
        - d * a + d * b + d * c + e * a + e * b + e * c + n * a + n * b + n * c = t
      find: n
