# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11037
    level: 2
    title: La carte du pirate
    picture: 🗺️
    strand: geometry
    family: folded-map
    ages: [12, 14]
    difficulty: 3
    topics: [symmetry, multiples]
    let:
      lot: 6527
      n: 11
      carte: scatter(scatter(blank(4, 7), "#", 1, lot), "(#)", n, lot)
    vary: {lot: 1..9999, n: 9..14}
    keep: [answer > 2, 2 * answer != n]
    text: >
      On plie cette carte sur toutes ses lignes, en un paquet d'une seule case. Le côté dessiné de la case coloriée
      regarde le ciel.

      Combien de ronds regardent aussi le ciel ?
    figure: {kind: grid, cells: "{carte}", height: 26}
    answer: 4
    unit: ronds
    reward: {strength: 1}
    hint: >
      Deux cases séparées par un pli peuvent-elles regarder du même côté ?
    explanation: >
      Peu importe l'ordre des plis : chaque pli franchi retourne la case. Les cases qui regardent le ciel forment donc un
      damier, avec la case coloriée. Il y a {answer} ronds sur ces cases.
    proof:
      unknowns: {r: 1..4, c: 1..7}
      given:
        - cell(figure, r, c) = "(#)"
        - (abs(r - row_of(figure, "#")) + abs(c - column_of(figure, "#"))) mod 2 = 0
      firm: [r, c]
      count: [r, c]

  - number: 11076
    level: 3
    title: Les cinq timbres
    picture: 📮
    strand: geometry
    family: folded-map
    ages: [14, 17]
    difficulty: 2
    topics: [space, logic]
    let:
      lot: 3539
      un: shuffle("1 2 3 4 5", lot)
      deux: shuffle("1 2 3 4 5", lot + 10000)
      trois: shuffle("1 2 3 4 5", lot + 20000)
      quatre: shuffle("1 2 3 4 5", lot + 30000)
    vary: {lot: 1..9999}
    text: >
      Cinq timbres, numérotés dans l'ordre de 1 à 5, forment une bande. On la plie entre les timbres, sans la déchirer,
      pour en faire une seule pile.

      Quel ordre est possible, du dessus au dessous ?
    kind: choice
    choices:
      - {kind: grid, cells: "{deux}"}
      - {kind: grid, cells: "{trois}"}
      - {kind: grid, cells: "{quatre}"}
      - {kind: grid, cells: "{un}"}
    answer: D
    reward: {strength: 1}
    hint: >
      Dessine la pile de profil, et relie chaque timbre au suivant, une fois à gauche, une fois à droite.
    explanation: >
      De profil, les plis 1-2 et 3-4 sont d'un côté de la pile, les plis 2-3 et 4-5 de l'autre. Deux plis du même côté ne
      peuvent pas se croiser. Seul l'ordre {answer} évite tout croisement.
    proof:
      # Two folds on one side cross when exactly one end of the second lies between the ends of the first.
      given:
        - >
          (column_of(choice, 3) - column_of(choice, 1)) * (column_of(choice, 3) - column_of(choice, 2))
          * (column_of(choice, 4) - column_of(choice, 1)) * (column_of(choice, 4) - column_of(choice, 2)) > 0
        - >
          (column_of(choice, 4) - column_of(choice, 2)) * (column_of(choice, 4) - column_of(choice, 3))
          * (column_of(choice, 5) - column_of(choice, 2)) * (column_of(choice, 5) - column_of(choice, 3)) > 0
      find: choice

  - number: 11036
    level: 3
    title: Creux et bosses
    picture: 📜
    strand: geometry
    family: folded-map
    ages: [14, 17]
    difficulty: 3
    topics: [symmetry, patterns]
    let:
      a: '"↑"'
      b: '"↓"'
      c: '"↓"'
      trois: beside(beside(c, b), flip(c))
      droit: beside(beside(b, a), b)
      bonne: beside(beside(trois, a), turn(trois, 2))
      reflet: beside(beside(trois, b), mirror(trois))
      moitié: beside(beside(droit, c), turn(droit, 2))
      copie: beside(beside(flip(trois), c), flip(trois))
    vary: {a: [↑, ↓], b: [↑, ↓], c: [↑, ↓]}
    text: >
      On plie une bande en deux, bout sur bout, trois fois de suite, par-dessus ou par-dessous. Dépliée, elle montre des
      plis en bosse (↑) et des plis en creux (↓).

      Quelle suite de plis est possible ?
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{reflet}"}
      - {kind: grid, cells: "{moitié}"}
      - {kind: grid, cells: "{copie}"}
    answer: A
    reward: {strength: 1}
    hint: >
      Replie la bande sur son pli du milieu. Que deviennent deux plis qui se superposent ?
    explanation: >
      Deux plis symétriques par rapport au milieu ont été faits ensemble, sur deux épaisseurs face à face : l'un est un
      creux, l'autre une bosse. C'est vrai aussi dans chaque moitié. Seule la suite {answer} respecte tout cela.
    proof:
      unknowns: {premier: [↑, ↓], deuxième: [↑, ↓], dernier: [↑, ↓]}
      given:
        - part(choice, 1, 1, 1, 3) = beside(beside(dernier, deuxième), turn(dernier, 2))
        - choice = beside(beside(part(choice, 1, 1, 1, 3), premier), turn(part(choice, 1, 1, 1, 3), 2))
      find: choice
