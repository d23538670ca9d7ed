# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1228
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
    reward: {intelligence: 1, strength: 1}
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

  - number: 1713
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
    reward: {intelligence: 1, agility: 1}
    hint: >
      Quand le produit de deux nombres est-il impair ?
    explanation: >
      Un produit est impair seulement si ses deux nombres sont impairs. Avec {l} {l|nombre impair|nombres impairs} sur un
      bord et {c} sur l'autre, on obtient {l} × {c} = {n} produits impairs. Aucune autre façon de faire {n} ne tient dans
      la table : cela fait {l} + {c} = {answer} taches.
    proof:
      unknowns: {a: 0..1, b: 0..1, d: 0..1, e: 0..1, p: 0..1, q: 0..1, r: 0..1, s: 0..1, t: 0..1}
      given:
        - >
          a * (p + q + r + s + t) + b * (p + q + r + s + t) + d * (p + q + r + s + t) + e * (p + q + r + s + t) = n
      firm: [a, b, d, e, p, q, r, s, t]
      find: a + b + d + e + p + q + r + s + t
      # Each unknown is a stain's remainder by 2.
