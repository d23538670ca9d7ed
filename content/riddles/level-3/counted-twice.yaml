# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3215
    level: 3
    title: La toile entre deux murs
    picture: 🕸️
    strand: counting
    family: counted-twice
    ages: [14, 16]
    difficulty: 3
    topics: [counting, shapes]
    let: {a: 5, b: 6, paires_a: 'binomial(a, 2)', paires_b: 'binomial(b, 2)'}
    vary: {a: 4..6, b: 5..8}
    text: >
      Un fil tendu relie chaque clou de la ligne du haut à chaque clou de la ligne du bas. Ici, il y a trois
      croisements. Trois fils ne se croisent jamais au même point.

      Combien de croisements avec {a} clous en haut et {b} en bas ?
    figure:
      kind: drawing
      height: 20
      points: {A: [1, 3], B: [6, 3], C: [0, 0], D: [3, 0], E: [8, 0]}
      segments: [A C, A D, A E, B C, B D, B E]
      dots: A B C D E
      description: >
        Deux clous en haut et trois en bas. Six fils relient chaque clou du haut à chaque clou du bas.
    answer: 150
    unit: croisements
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: De quels clous partent les fils d'un croisement ?
    explanation: >
      Deux clous du haut et deux clous du bas donnent exactement un croisement. Il y a {paires_a} paires en haut et
      {paires_b} en bas : {paires_a} × {paires_b} = {answer} croisements.
    proof:
      unknowns: {haut1: 1..a, bas1: 1..b, haut2: 1..a, bas2: 1..b}
      given:
        - haut1 < haut2
        - bas1 > bas2
      count: [haut1, bas1, haut2, bas2]
