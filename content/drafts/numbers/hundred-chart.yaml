# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17024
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

      Combien vaut B − A ?
    figure: {kind: grid, height: 32, cells: "{morceau}"}
    answer: 18
    reward: {strength: 1}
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

  - number: 17037
    level: 1
    title: Le parchemin en miettes
    picture: 📜
    strand: patterns
    family: hundred-chart
    ages: [10, 11]
    difficulty: 1
    topics: [multiples, patterns]
    let: {a: 25, l: 7, b: a + l - 1, c: a + l}
    vary: {a: 14..48, l: [6, 7, 8, 9, 11, 12]}
    keep:
      - a mod l >= 2 and a > l
    text: >
      On a numéroté les cases d'une grande grille, de gauche à droite, ligne après ligne. En voici un morceau.

      Quel nombre va en bas ?
    figure: {kind: grid, height: 28, cells: "_ {a} . | {b} . _ | _ . . | . ? _"}
    answer: 46
    reward: {strength: 1}
    hint: >
      Rien ne dit que les lignes ont dix cases. Quel nombre est juste sous {a} ?
    explanation: >
      À droite de {b}, il y a {c}, juste sous {a}. Les lignes ont donc {l} cases, et chaque pas vers le bas ajoute {l} :
      {a} + 3 × {l} = {answer}.
    proof:
      unknowns: {largeur: 3..99}
      given:
        - b = a + largeur - 1
      find: a + 3 * largeur

  - number: 17038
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
    reward: {strength: 1}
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
