# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3205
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

      Quelle suite des sept plis est possible ?
    kind: choice
    choices:
      - {kind: grid, cells: "{reflet}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{moitié}"}
      - {kind: grid, cells: "{copie}"}
    answer: B
    reward: {intelligence: 1, agility: 3}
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

  - number: 3235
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
    reward: {intelligence: 2}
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
