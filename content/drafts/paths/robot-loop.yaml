# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13028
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
    reward: {strength: 1}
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

  - number: 13046
    level: 2
    title: La spirale sans fin
    picture: 🐌
    strand: patterns
    family: robot-loop
    ages: [12, 13]
    difficulty: 1
    topics: [negatives, patterns, space]
    let: {k: 14, n: 4 * k}
    vary: {k: 6..25}
    text: >
      L'escargot part de (0 ; 0) et avance de 1 vers la droite. Il poursuit cette spirale : chaque segment mesure 1 de
      plus que le précédent.

      Quelle est son abscisse au bout du segment de longueur {n} ?
    figure:
      kind: drawing
      height: 26
      points: {O: [0, 0], A: [1, 0], B: [1, 2], C: [-2, 2], D: [-2, -2], E: [3, -2], F: [3, 1.5]}
      segments:
        - O A
        - {points: A B, label: 2}
        - {points: B C, label: 3}
        - {points: C D, label: 4}
        - {points: D E, label: 5}
        - {points: E F, dashed: true}
      dots: O
    answer: -28
    reward: {strength: 1}
    hint: Regarde seulement les segments horizontaux, et groupe-les par deux.
    explanation: >
      Seuls les segments horizontaux comptent : 1 - 3, puis 5 - 7, et ainsi de suite. Chaque tour de 4 segments le fait
      reculer de 2. Après {k} tours, son abscisse est {answer}.
    proof:
      start: {x: 0, dx: 1, dy: 0, longueur: 1}
      moves:
        - {set: {x: x + longueur * dx, dx: "-dy", dy: dx, longueur: longueur + 1}}
      until: longueur > n
      find: x

  - number: 13047
    level: 2
    title: L'étoile de la tortue
    picture: 🐢
    strand: geometry
    family: robot-loop
    ages: [12, 13]
    difficulty: 2
    topics: [angles, multiples, algorithms]
    let: {a: 140, total: "lcm(a, 360)", tours: total / 360}
    vary: {a: [80, 100, 108, 135, 140, 144, 150, 160, 48, 75, 96]}
    text: >
      Une tortue répète : « trace un segment d'un mètre devant toi, puis tourne de {a}° vers la gauche ». Elle s'arrête
      dès qu'elle retrouve à la fois sa place et sa direction de départ.

      Combien de segments a-t-elle tracés ?
    answer: 18
    unit: segments
    reward: {strength: 1}
    hint: En tout, elle peut faire plusieurs tours complets sur elle-même.
    explanation: >
      Pour retrouver sa direction, elle doit avoir tourné d'un multiple de 360°. Le premier qui soit aussi un multiple
      de {a} est {answer} × {a} = {total}, soit {tours} tours. Son dessin, une étoile régulière, se referme alors.
    proof:
      # Equal segments and equal turns keep the turtle on a circle, so the same heading means the same place.
      start: {cap: a}
      moves:
        - {set: {cap: (cap + a) mod 360}}
      until: cap = 0
      minimum: cost + 1

  - number: 13071
    level: 3
    title: Le crabe indécis
    picture: 🦀
    strand: geometry
    family: robot-loop
    ages: [14, 16]
    difficulty: 2
    topics: [length, space]
    let:
      t: 6
      x: cell("12 15 16 20 24 21 24 30", 1, t)
      y: cell("9 8 12 15 10 20 18 16", 1, t)
      a: 8
      c: 7
      e: x - a - c
      b: 11
      d: y - b
    vary: {t: 1..8, a: floor(x / 5)..floor(x / 2), c: floor(x / 4)..floor(x / 2), b: floor(y / 3)..floor(2 * y / 3)}
    keep:
      - e >= 2 and distinct(a, b, c, d, e)
    text: >
      Un crabe parcourt cinq segments, dans cet ordre : {a} m, {b} m, {c} m, {d} m et {e} m. Entre deux segments, il
      tourne à angle droit, à gauche ou à droite, comme il veut.

      À quelle distance de son départ peut-il finir, au maximum, à vol d'oiseau ?
    answer: 29
    unit: m
    reward: {strength: 1}
    hint: Quels segments sont forcément parallèles ?
    explanation: >
      Le 1er, le 3e et le 5e segments sont parallèles : au mieux, {a} + {c} + {e} = {x} m dans un sens. Les deux autres
      font au mieux {b} + {d} = {y} m, à angle droit. Par Pythagore, {x}² + {y}² = {answer}².
    proof:
      # Each turn is 1 to the left, or -1 to the right.
      unknowns: {t1: [-1, 1], t2: [-1, 1], t3: [-1, 1], t4: [-1, 1]}
      maximum: sqrt((a - t1 * t2 * c + t1 * t2 * t3 * t4 * e)^2 + (t1 * b - t1 * t2 * t3 * d)^2)
