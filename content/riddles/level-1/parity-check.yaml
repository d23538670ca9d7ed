# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1526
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
    reward: {agility: 1}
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
