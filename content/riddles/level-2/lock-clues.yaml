# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2443
    level: 2
    title: Le clavier trop confiant
    picture: 🔐
    strand: logic
    family: lock-clues
    ages: [12, 13]
    difficulty: 1
    topics: [algorithms, logic]
    let:
      lot: 4674
      g1: 1
      g2: 1
      g3: 2
      chiffres: shuffle("1 1 2 2 3 3 4 4 5 5 6 6", lot)
      longueur: 3 + g1 + g2 + g3
      suite: part(chiffres, 1, 1, 1, longueur)
      a: 100 * cell(suite, 1, 1) + 10 * cell(suite, 1, 2) + cell(suite, 1, 3)
      b: 100 * cell(suite, 1, g1 + 1) + 10 * cell(suite, 1, g1 + 2) + cell(suite, 1, g1 + 3)
      c: 100 * cell(suite, 1, g1 + g2 + 1) + 10 * cell(suite, 1, g1 + g2 + 2) + cell(suite, 1, g1 + g2 + 3)
      d: 100 * cell(suite, 1, g1 + g2 + g3 + 1) + 10 * cell(suite, 1, g1 + g2 + g3 + 2) + cell(suite, 1, g1 + g2 + g3 + 3)
      codes: shuffle(beside(beside(a, b), beside(c, d)), lot)
    vary: {lot: 1..9999, g1: 1..3, g2: 1..2, g3: 1..3}
    keep:
      - distinct(a, b, c, d)
      - answer = longueur
    text: >
      La porte s'ouvre dès que les trois derniers chiffres tapés forment le code. C'est l'un de ces quatre.

      Combien de chiffres faut-il taper, au minimum, pour être certain d'entrer ?
    figure: {kind: row, items: "{codes}", shape: card}
    answer: 7
    unit: chiffres
    reward: {intelligence: 1}
    hint: La fin d'un essai peut servir de début au suivant.
    explanation: >
      On enchaîne les codes en les faisant se chevaucher le plus possible : {a}, {b}, {c}, puis {d}. Il suffit de taper
      {suite}, soit {answer} chiffres.
    proof:
      # Each code in turn is completed, with the fewest digits after those of the code before.
      start: {fin: 0, vu_a: 0, vu_b: 0, vu_c: 0, vu_d: 0}
      moves:
        - if: vu_a = 0
          set: {fin: a, vu_a: 1}
          cost: if(fin mod 100 = floor(a / 10), 1, if(fin mod 10 = floor(a / 100), 2, 3))
        - if: vu_b = 0
          set: {fin: b, vu_b: 1}
          cost: if(fin mod 100 = floor(b / 10), 1, if(fin mod 10 = floor(b / 100), 2, 3))
        - if: vu_c = 0
          set: {fin: c, vu_c: 1}
          cost: if(fin mod 100 = floor(c / 10), 1, if(fin mod 10 = floor(c / 100), 2, 3))
        - if: vu_d = 0
          set: {fin: d, vu_d: 1}
          cost: if(fin mod 100 = floor(d / 10), 1, if(fin mod 10 = floor(d / 100), 2, 3))
      until: vu_a + vu_b + vu_c + vu_d = 4
      firm: [fin]
      minimum: cost
