# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2222
    level: 2
    title: L'arbitre distrait
    picture: 📋
    strand: logic
    family: tournament-tables
    ages: [12, 13]
    difficulty: 3
    topics: [logic]
    let:
      n: 1
      vraie: >-
        part("5 4 2 2 1 1 | 4 4 4 1 1 1 | 5 3 3 3 1 0 | 4 4 3 3 1 0 | 5 2 2 2 2 2 | 5 4 3 1 1 1 | 4 4 4 2 1 0", n,
        1, 1, 6)
      t: 1
      deux_zéros: part("4 4 4 3 0 0 | 5 4 3 3 0 0", t, 1, 1, 6)
      u: 1
      seize: part("4 3 3 2 2 2 | 4 4 3 2 2 1 | 5 3 3 2 2 1", u, 1, 1, 6)
    vary: {n: 1..7, t: 1..2, u: 1..3}
    text: >
      Dans un tournoi à six, chaque joueur affronte une fois chacun des autres, sans match nul. L'arbitre note les six
      nombres de victoires.

      Quelle liste est possible ?
    kind: choice
    choices:
      - {kind: grid, cells: "{vraie}"}
      - {kind: grid, cells: "{deux_zéros}"}
      - {kind: grid, cells: 5 4 4 1 1 0}
      - {kind: grid, cells: "{seize}"}
    answer: A
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: Compte tous les matchs, puis ceux que les derniers jouent entre eux.
    explanation: >
      Il y a 15 matchs, donc 15 victoires et non 16. Les deux derniers ont joué ensemble, donc l'un d'eux a gagné. Les
      trois derniers ont joué trois matchs entre eux, donc ils ont au moins 3 victoires : seule la liste {answer} résiste.
    proof:
      unknowns:
        m56: 0..1
        m46: 0..1
        m36: 0..1
        m26: 0..1
        m16: 0..1
        m45: 0..1
        m35: 0..1
        m25: 0..1
        m15: 0..1
        m34: 0..1
        m24: 0..1
        m14: 0..1
        m23: 0..1
        m13: 0..1
        m12: 0..1
      given:
        - sum(choice) = binomial(6, 2)
        - (1 - m12) + m23 + m24 + m25 + m26 = cell(choice, 1, 2)
        - (1 - m13) + (1 - m23) + m34 + m35 + m36 = cell(choice, 1, 3)
        - (1 - m14) + (1 - m24) + (1 - m34) + m45 + m46 = cell(choice, 1, 4)
        - (1 - m15) + (1 - m25) + (1 - m35) + (1 - m45) + m56 = cell(choice, 1, 5)
        - (1 - m16) + (1 - m26) + (1 - m36) + (1 - m46) + (1 - m56) = cell(choice, 1, 6)
      firm: [m12, m13, m14, m15, m16, m23, m24, m25, m26, m34, m35, m36, m45, m46, m56]
      find: choice

  - number: 2423
    level: 2
    title: La ligue des monstres
    picture: 🏐
    strand: counting
    family: tournament-tables
    ages: [12, 13]
    difficulty: 2
    topics: [counting, data]
    let:
      lot: 1
      nuls: 4
      matchs: replace(scatter(scatter(blank(1, 10), 1, nuls, lot), 0, 1, lot), ".", 3)
      r12: cell(matchs, 1, 1)
      r13: cell(matchs, 1, 2)
      r14: cell(matchs, 1, 3)
      r15: cell(matchs, 1, 4)
      r23: cell(matchs, 1, 5)
      r24: cell(matchs, 1, 6)
      r25: cell(matchs, 1, 7)
      r34: cell(matchs, 1, 8)
      r35: cell(matchs, 1, 9)
      r45: cell(matchs, 1, 10)
      p1: r12 + r13 + r14 + r15
      p2: if(r12 = 1, 1, 3 - r12) + r23 + r24 + r25
      p3: if(r13 = 1, 1, 3 - r13) + if(r23 = 1, 1, 3 - r23) + r34 + r35
      p4: if(r14 = 1, 1, 3 - r14) + if(r24 = 1, 1, 3 - r24) + if(r34 = 1, 1, 3 - r34) + r45
      p5: if(r15 = 1, 1, 3 - r15) + if(r25 = 1, 1, 3 - r25) + if(r35 = 1, 1, 3 - r35) + if(r45 = 1, 1, 3 - r45)
      points: p1 + p2 + p3 + p4 + p5
    vary: {lot: 1..9999, nuls: 2..8}
    text: >
      Chaque équipe affronte une fois chacune des autres. Une victoire vaut 3 points, une défaite 0, et un match nul 1
      point pour chaque équipe. Voici les points.

      Combien de matchs ont été nuls ?
    figure:
      kind: grid
      cells: |
        🐉 👻 🦇 🕷️ 🐺
        {p1} {p2} {p3} {p4} {p5}
    answer: 4
    unit: matchs
    reward: {strength: 1, agility: 1}
    hint: Combien de points un match distribue-t-il en tout, selon qu'il est nul ou non ?
    explanation: >
      Sans match nul, les 10 matchs distribueraient 30 points. Chaque match nul en distribue un de moins. Le total est
      {points} : il y en a eu 30 - {points} = {answer}.
    proof:
      unknowns:
        gagnés1: 0..4
        nuls1: 0..4
        gagnés2: 0..4
        nuls2: 0..4
        gagnés3: 0..4
        nuls3: 0..4
        gagnés4: 0..4
        nuls4: 0..4
        gagnés5: 0..4
        nuls5: 0..4
        matchs_nuls: 0..10
      given:
        - 3 * gagnés1 + nuls1 = cell(figure, 2, 1) and gagnés1 + nuls1 <= 4
        - 3 * gagnés2 + nuls2 = cell(figure, 2, 2) and gagnés2 + nuls2 <= 4
        - 3 * gagnés3 + nuls3 = cell(figure, 2, 3) and gagnés3 + nuls3 <= 4
        - 3 * gagnés4 + nuls4 = cell(figure, 2, 4) and gagnés4 + nuls4 <= 4
        - 3 * gagnés5 + nuls5 = cell(figure, 2, 5) and gagnés5 + nuls5 <= 4
        - nuls1 + nuls2 + nuls3 + nuls4 + nuls5 = 2 * matchs_nuls
        - gagnés1 + gagnés2 + gagnés3 + gagnés4 + gagnés5 + matchs_nuls = binomial(5, 2)
      firm: [gagnés1, nuls1, gagnés2, nuls2, gagnés3, nuls3, gagnés4, nuls4, gagnés5, nuls5, matchs_nuls]
      find: matchs_nuls
