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
    difficulty: 1
    topics: [negatives, addition, algorithms]
    let:
      lot: 7692
      vrai: part(shuffle("-7 -6 -5 | -4 -3 -2 | -1 1 2 | 3 4 5 | 6 7 8", lot), 1, 1, 3, 3)
      r: 1
      c: 1
      e: -3
      juste: cell(vrai, r, c)
      faux: juste + e
      copie: put(vrai, r, c, faux)
      écart: abs(e)
      sens: if(e > 0, "trop", "moins")
      l1: sum(part(vrai, 1, 1, 1, 3))
      c1: sum(part(vrai, 1, 1, 3, 1))
      l2: sum(part(vrai, 2, 1, 1, 3))
      c2: sum(part(vrai, 1, 2, 3, 1))
      l3: sum(part(vrai, 3, 1, 1, 3))
      c3: sum(part(vrai, 1, 3, 3, 1))
    vary: {lot: 1..9999, r: 1..3, c: 1..3, e: [-4, -3, -2, 2, 3, 4]}
    text: >
      Les sommes des lignes et des colonnes, écrites autour, sont justes. Mais un des neuf nombres a été mal copié.

      Par quel nombre faut-il le remplacer ?
    figure: {kind: grid, cells: "{copie}", right: "{l1} {l2} {l3}", bottom: "{c1} {c2} {c3}", height: 29}
    answer: 8
    reward: {strength: 1}
    hint: Une seule erreur fausse deux sommes. Lesquelles ?
    explanation: >
      La ligne {r} et la colonne {c} donnent chacune {écart} de {sens}. L'erreur est à leur croisement : il faut
      remplacer {faux} par {answer}.
    proof:
      unknowns: {ligne: 1..3, colonne: 1..3, ajout: -20..20}
      given:
        - sum(part(copie, 1, 1, 1, 3)) + (ligne = 1) * ajout = l1
        - sum(part(copie, 2, 1, 1, 3)) + (ligne = 2) * ajout = l2
        - sum(part(copie, 3, 1, 1, 3)) + (ligne = 3) * ajout = l3
        - sum(part(copie, 1, 1, 3, 1)) + (colonne = 1) * ajout = c1
        - sum(part(copie, 1, 2, 3, 1)) + (colonne = 2) * ajout = c2
        - sum(part(copie, 1, 3, 3, 1)) + (colonne = 3) * ajout = c3
      firm: [ligne, colonne]
      find: cell(copie, ligne, colonne) + ajout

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
