# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1533
    level: 1
    title: Le tournoi de la mare
    picture: 🏆
    strand: counting
    family: tournament-tables
    ages: [10, 11]
    difficulty: 2
    topics: [counting, logic]
    let: {a: 4, b: 1, c: 4, d: 2, e: 1, connues: a + b + c + d + e}
    vary: {a: 2..4, b: 1..3, c: 1..4, d: 2..3, e: 1..4}
    keep:
      - 10 <= connues <= 15
      - answer != a and answer != b and answer != c and answer != d and answer != e
    text: >
      Chaque joueur affronte une fois chacun des cinq autres, sans match nul. Voici leurs nombres de victoires.

      Combien de victoires a la tortue ?
    figure:
      kind: grid
      cells: |
        🐸 🦆 🐟 🦀 🐌 🐢
        {a} {b} {c} {d} {e} ?
    answer: 3
    unit: victoire|victoires
    reward: {strength: 1, agility: 1}
    hint: Combien de matchs sont joués en tout ?
    explanation: >
      Il y a 5 + 4 + 3 + 2 + 1 = 15 matchs, donc 15 victoires. Les autres joueurs en ont {connues} : il en reste {answer}
      pour la tortue.
    proof:
      unknowns:
        m12: [0, 1]
        m13: [0, 1]
        m14: [0, 1]
        m15: [0, 1]
        m16: [0, 1]
        m23: [0, 1]
        m24: [0, 1]
        m25: [0, 1]
        m26: [0, 1]
        m34: [0, 1]
        m35: [0, 1]
        m36: [0, 1]
        m45: [0, 1]
        m46: [0, 1]
        m56: [0, 1]
      given:
        - m12 + m13 + m14 + m15 + m16 = cell(figure, 2, 1)
        - (1 - m12) + m23 + m24 + m25 + m26 = cell(figure, 2, 2)
        - (1 - m13) + (1 - m23) + m34 + m35 + m36 = cell(figure, 2, 3)
        - (1 - m14) + (1 - m24) + (1 - m34) + m45 + m46 = cell(figure, 2, 4)
        - (1 - m15) + (1 - m25) + (1 - m35) + (1 - m45) + m56 = cell(figure, 2, 5)
      find: (1 - m16) + (1 - m26) + (1 - m36) + (1 - m46) + (1 - m56)
