# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1721
    level: 1
    title: Le robot qui radote
    picture: 🤖
    strand: patterns
    family: robot-loop
    ages: [10, 11]
    difficulty: 1
    topics: [algorithms, multiples, space]
    let: {n: 30, k: 5}
    vary: {n: [10, 15, 25, 30, 50], k: 3..9}
    text: >
      Sur un immense quadrillage, un robot peint chaque case où il passe. Il répète {n} fois : « avance de {k} cases, puis
      fais un quart de tour à droite ».

      Combien de cases sont peintes à la fin ?
    answer: 20
    unit: cases
    reward: {intelligence: 1}
    hint: Dessine le début de son trajet. Peint-il toujours de nouvelles cases ?
    explanation: >
      Après 4 répétitions, le robot a fait le tour d'un carré et retrouve sa case de départ. Ensuite, il repasse sur sa
      peinture. Il a peint 4 × {k} = {answer} cases, celle du départ comprise.
    proof:
      # A walk may stop on any cell of the route, and each such cell is counted once.
      start: {x: 0, y: 0, dx: 0, dy: 1, pas: 0, arrêt: 0}
      moves:
        - {if: pas < n * k and (pas + 1) mod k != 0, set: {x: x + dx, y: y + dy, pas: pas + 1}}
        - {if: pas < n * k and (pas + 1) mod k = 0, set: {x: x + dx, y: y + dy, dx: dy, dy: "-dx", pas: pas + 1}}
        - {set: {arrêt: 1, pas: 0}}
      until: arrêt = 1
      firm: [pas, arrêt]
      count: [x, y]
