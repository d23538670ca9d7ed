# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1331
    level: 1
    title: Le jardin des taupes
    picture: 🌱
    strand: logic
    family: hidden-neighbours
    ages: [8, 10]
    difficulty: 3
    topics: [logic]
    let: {t1: 0, t2: 0, t3: 2, t4: 2, t5: 2, t6: 2, a: t1 + t2 + t3, b: t2 + t3 + t4, c: t3 + t4 + t5, d: t4 + t5 + t6}
    vary: {t1: 0..3, t2: 0..2, t3: 1..2, t4: 0..2, t5: 0..2, t6: 1..3}
    keep:
      - a + d >= 5
      - a + d != b + c
    text: >
      Des taupes dorment sous certaines cases coloriées. Chaque nombre compte les taupes des huit cases qui l'entourent.

      Combien y a-t-il de taupes ?
    figure:
      kind: grid
      height: 24
      cells: |
        #  #   #   #   #  #
        # {a} {b} {c} {d} #
        #  #   #   #   #  #
    answer: 8
    unit: taupes
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Entoure les cases que compte chaque nombre. As-tu besoin de tous les nombres ?
    explanation: >
      Le premier nombre compte toute la moitié gauche du jardin, et le dernier toute la moitié droite. Il y a {a} + {d} =
      {answer} taupes.
    proof:
      unknowns: {colonne1: 0..3, colonne2: 0..3, colonne3: 0..3, colonne4: 0..3, colonne5: 0..3, colonne6: 0..3}
      given:
        - colonne1 + colonne2 + colonne3 = cell(figure, 2, 2)
        - colonne2 + colonne3 + colonne4 = cell(figure, 2, 3)
        - colonne3 + colonne4 + colonne5 = cell(figure, 2, 4)
        - colonne4 + colonne5 + colonne6 = cell(figure, 2, 5)
      firm: [colonne1, colonne2, colonne3, colonne4, colonne5, colonne6]
      find: colonne1 + colonne2 + colonne3 + colonne4 + colonne5 + colonne6
