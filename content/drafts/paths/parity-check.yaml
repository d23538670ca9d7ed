# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13021
    level: 1
    title: La farce du lutin
    picture: 🧝
    strand: logic
    family: parity-check
    ages: [8, 10]
    difficulty: 1
    topics: [multiples, algorithms]
    let:
      t: 1
      q: 1
      r: 3
      c: 3
      modèle: >-
        if(t = 3, "# # # # | . . # # | # . # . | . # # .", if(t = 2, "# . . # | # # . . | . # # . | . . # #", "# # . . |
        . # # . | # # # # | . # . #"))
      grille: toggle(turn(modèle, q), put(blank(4, 4), r, c, "#"))
      lettre: cell("A B C D", 1, c)
    vary: {t: 1..3, q: 0..3, r: 1..4, c: 1..4}
    text: >
      Chaque ligne et chaque colonne avait un nombre pair de cases coloriées. Un lutin a changé une seule case.

      Laquelle ? Écris sa lettre et son numéro.
    figure: {kind: grid, cells: "{grille}", top: A B C D, left: 1 2 3 4, height: 27}
    kind: text
    answer: C3
    accept: ["{r}{lettre}", "{lettre} {r}", "{r} {lettre}", "{lettre}, {r}"]
    reward: {strength: 1}
    hint: Quelle ligne ne respecte plus la règle ?
    explanation: >
      La case changée dérègle à la fois sa ligne et sa colonne. Seules la ligne {r} et la colonne {lettre} ont un nombre
      impair de cases coloriées : elles se croisent en {answer}.
    proof:
      unknowns: {ligne: 1..4, colonne: 1..4}
      given:
        - (cells(part(figure, 1, 1, 1, 4), "#") + (ligne = 1)) mod 2 = 0
        - (cells(part(figure, 2, 1, 1, 4), "#") + (ligne = 2)) mod 2 = 0
        - (cells(part(figure, 3, 1, 1, 4), "#") + (ligne = 3)) mod 2 = 0
        - (cells(part(figure, 4, 1, 1, 4), "#") + (ligne = 4)) mod 2 = 0
        - (cells(part(figure, 1, 1, 4, 1), "#") + (colonne = 1)) mod 2 = 0
        - (cells(part(figure, 1, 2, 4, 1), "#") + (colonne = 2)) mod 2 = 0
        - (cells(part(figure, 1, 3, 4, 1), "#") + (colonne = 3)) mod 2 = 0
        - (cells(part(figure, 1, 4, 4, 1), "#") + (colonne = 4)) mod 2 = 0
      firm: [ligne, colonne]
      find: cell("A1 B1 C1 D1 | A2 B2 C2 D2 | A3 B3 C3 D3 | A4 B4 C4 D4", ligne, colonne)

  - number: 13062
    level: 2
    title: L'erreur du copiste
    picture: 🧾
    strand: arithmetic
    family: parity-check
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, addition, algorithms]
    let:
      lot: 7692
      nombres: shuffle("2 3 4 5 6 7 8 9 10 11 12", lot)
      oublié: 6
      v: 0
      double: 2 * oublié
      p: cell(nombres, 1, 1)
      q: cell(nombres, 1, 2)
      u: cell(nombres, 1, 3)
      w: p + q - oublié - u - double
      fausses: shuffle(beside(beside(p, q), oublié), lot + 1)
      justes: shuffle(beside(beside(u, w), double), lot + 2)
      lignes: if(v = 0, fausses, justes)
      colonnes: if(v = 0, justes, fausses)
      total_l: sum(lignes)
      total_c: sum(colonnes)
    vary: {lot: 1..9999, oublié: 2..9, v: 0..1}
    keep:
      - distinct(p, q, u, abs(w), oublié, double) and -16 <= w < 0
    text: >
      Chaque case cache un nombre, positif ou négatif. Un copiste a écrit la somme de chaque ligne et de chaque colonne.
      Il a oublié le signe « − » d'une seule somme.

      Que vaut vraiment cette somme ?
    figure:
      kind: grid
      cells: "# # # | # # # | # # #"
      right: "{lignes}"
      bottom: "{colonnes}"
      height: 29
    answer: -6
    reward: {strength: 1}
    hint: Il y a deux façons d'obtenir le total des neuf cases.
    explanation: >
      Les lignes et les colonnes devraient donner le même total. On trouve {total_l} et {total_c} : un écart de
      {double}. Oublier un signe « − » ajoute deux fois le nombre écrit, qui est donc {oublié}. La vraie somme est
      {answer}.
    proof:
      # Sum `k` lost its sign: 1 to 3 are the rows, 4 to 6 the columns. Nine numbers fit when the two totals agree.
      unknowns: {k: 1..6}
      given:
        - cell(beside(lignes, colonnes), 1, k) > 0
        - >-
          sum(lignes) - 2 * (k <= 3) * cell(beside(lignes, colonnes), 1, k) = sum(colonnes) - 2 * (k > 3) *
          cell(beside(lignes, colonnes), 1, k)
      firm: [k]
      find: 0 - cell(beside(lignes, colonnes), 1, k)

  - number: 13070
    level: 3
    title: Le code mal recopié
    picture: 📇
    strand: arithmetic
    family: parity-check
    ages: [14, 16]
    difficulty: 2
    topics: [algebra, multiples, algorithms]
    let:
      lot: 7424
      chiffres: shuffle("1 2 3 4 5 6 7 8 9", lot)
      a: cell(chiffres, 1, 1)
      b: cell(chiffres, 1, 2)
      c: cell(chiffres, 1, 3)
      d: cell(chiffres, 1, 4)
      e: cell(chiffres, 1, 5)
      i: 3
      vrai: part(chiffres, 1, 1, 1, 5)
      x: cell(vrai, 1, i)
      y: cell(vrai, 1, i + 1)
      copie: put(put(vrai, 1, i, y), 1, i + 1, x)
      total: a + 2 * b + 3 * c + 4 * d + 5 * e
      lu: total + x - y
      écart: y - x
    vary: {lot: 1..9999, i: 1..4}
    text: >
      Pour contrôler un code, on multiplie chaque chiffre par son rang, puis on additionne. Le vrai code donne {total}.
      Dans cette copie, deux chiffres voisins ont été échangés.

      Quel est le vrai code ?
    figure: {kind: grid, cells: "{copie}", top: ×1 ×2 ×3 ×4 ×5, height: 18}
    answer: 79352
    reward: {strength: 1}
    hint: De combien le total change-t-il quand on échange deux voisins ?
    explanation: >
      La copie donne {lu}. Échanger deux voisins ajoute au total celui de gauche moins celui de droite. Il faut ajouter
      {écart} : seuls {y} et {x} conviennent, et le code est {answer}.
    proof:
      unknowns: {k: 1..4}
      given:
        - >-
          1 * cell(figure, 1, 1 + (k = 1) - (k = 0)) + 2 * cell(figure, 1, 2 + (k = 2) - (k = 1)) + 3 * cell(figure, 1,
          3 + (k = 3) - (k = 2)) + 4 * cell(figure, 1, 4 + (k = 4) - (k = 3)) + 5 * cell(figure, 1, 5 + (k = 5) - (k =
          4)) = total
      firm: [k]
      find: >-
        10000 * cell(figure, 1, 1 + (k = 1) - (k = 0)) + 1000 * cell(figure, 1, 2 + (k = 2) - (k = 1)) + 100 *
        cell(figure, 1, 3 + (k = 3) - (k = 2)) + 10 * cell(figure, 1, 4 + (k = 4) - (k = 3)) + 1 * cell(figure, 1, 5 +
        (k = 5) - (k = 4))
