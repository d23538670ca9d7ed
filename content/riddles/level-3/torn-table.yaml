# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3207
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
