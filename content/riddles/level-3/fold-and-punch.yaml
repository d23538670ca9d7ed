# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3210
    level: 3
    title: Les quatre coins coupés
    picture: ✂️
    strand: geometry
    family: fold-and-punch
    ages: [14, 17]
    difficulty: 3
    topics: [powers, symmetry]
    let: {n: 6, p: ceil(n / 2), q: floor(n / 2), l: 2 ^ p, h: 2 ^ q, a: l - 1, b: h - 1}
    vary: {n: 4..10}
    text: >
      Un géant plie une feuille en deux {n} fois de suite, chaque pli perpendiculaire au précédent. Il coupe les quatre
      coins du paquet, puis déplie tout.

      Combien de trous y a-t-il, sans compter les entailles du bord ?
    figure:
      kind: drawing
      height: 16
      points: {A: [1, 0], B: [8, 0], C: [9, 1], D: [9, 5], E: [8, 6], F: [1, 6], G: [0, 5], H: [0, 1],
        I: [0, 0], J: [9, 0], K: [9, 6], L: [0, 6]}
      polygons: [{points: A B C D E F G H, shaded: true}]
      segments: [{points: H I A, dashed: true}, {points: B J C, dashed: true}, {points: D K E, dashed: true},
        {points: F L G, dashed: true}]
      description: Le paquet, un rectangle dont les quatre coins sont coupés.
    answer: 49
    unit: trous
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: >
      Sur la feuille dépliée, les plis forment un quadrillage. Où sont les coins du paquet ?
    explanation: >
      Il plie {p} fois dans un sens et {q} fois dans l'autre. En doublant à chaque fois, cela fait {l} colonnes et {h}
      lignes, séparées par {a} et {b} plis. Il y a un trou à chaque croisement de deux plis : {a} × {b} = {answer}
      trous.
    proof:
      start: {plis: 0, colonnes: 1, lignes: 1}
      moves:
        - {if: plis mod 2 = 0, set: {plis: plis + 1, colonnes: 2 * colonnes}}
        - {if: plis mod 2 = 1, set: {plis: plis + 1, lignes: 2 * lignes}}
      until: plis = n
      find: (colonnes - 1) * (lignes - 1)
