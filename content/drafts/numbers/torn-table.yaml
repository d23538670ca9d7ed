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

      Quel nombre va dans la dernière case ?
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
    topics: [multiplication, multiples, proportion]
    let: {p: 7, q: 9, u: 4, v: 6, r: 5, w: 8, a: p * u, b: p * v, c: q * v, d: q * w, e: r * u}
    vary: {p: [3, 5, 7], q: [4, 8, 9], u: [4, 8], v: [3, 6, 9], r: 3..9, w: 5..9}
    keep:
      - distinct(p, q, r) and distinct(u, v, w) and gcd(p, q) = 1
    text: >
      Au bord de cette table de multiplication, les taches cachent des nombres entiers, en désordre.

      Quel produit va tout en bas, à droite ?
    figure: {kind: table, headings: both, height: 32, cells: "× @@ @@ @@ | @@ {a} {b} . | @@ . {c} {d} | @@ {e} . ?"}
    answer: 40
    reward: {strength: 1}
    hint: >
      Deux nombres d'une même ligne, ou d'une même colonne, sont dans une même table.
    explanation: >
      {b} et {c} sont dans la table de {v}. De proche en proche, on trouve {u}, {v} et {w} en haut, puis {p}, {q} et {r} à
      gauche. La case cherchée vaut {r} × {w} = {answer}.
    proof:
      unknowns: {g: 1..81, h: 1..81, i: 1..81, x: 1..81, y: 1..81, z: 1..81}
      given:
        - g * x = a
        - g * y = b
        - h * y = c
        - h * z = d
        - i * x = e
      firm: [g, h, i, x, y, z]
      find: i * z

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
