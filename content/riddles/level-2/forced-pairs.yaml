# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2310
    level: 2
    title: Le duel des mains
    picture: ✂️
    strand: logic
    family: forced-pairs
    ages: [12, 13]
    difficulty: 2
    topics: [logic, data]
    let: {p1: 4, f1: 2, p2: 3, f2: 5, c1: p2 + f2, c2: p1 + f1, n: c1 + c2}
    vary: {p1: 1..6, f1: 1..4, p2: 2..6, f2: 2..7}
    keep:
      - distinct(answer, c1, c2, f1 + p2)
      - n <= 20
    text: >
      La pierre bat les ciseaux, qui battent le papier, qui bat la pierre. Voici ce que Léa et Tom ont joué en {n}
      duels, sans aucun match nul.

      Combien de duels Léa a-t-elle gagnés ?
    figure:
      kind: table
      headings: both
      cells: "_ Pierre Papier Ciseaux | Léa {p1} {f1} {c1} | Tom {p2} {f2} {c2}"
    answer: 9
    unit: duels
    reward: {intelligence: 2}
    hint: Qu'a pu jouer Tom pendant que Léa jouait les ciseaux ?
    explanation: >
      Les {c1} ciseaux de Léa ont rencontré toutes les pierres et tous les papiers de Tom : {f2} victoires. Le reste du
      temps, Tom jouait les ciseaux, et Léa a gagné avec la pierre, {p1} fois. Total : {answer}.
    proof:
      unknowns: {pf: 0..n, pc: 0..n, fp: 0..n, fc: 0..n, cp: 0..n, cf: 0..n}
      given:
        - pf + pc = p1 and fp + fc = f1 and cp + cf = c1
        - fp + cp = p2 and pf + cf = f2 and pc + fc = c2
      find: pc + fp + cf
