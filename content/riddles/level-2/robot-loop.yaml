# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2223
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
    reward: {intelligence: 1}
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

  - number: 2348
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
    reward: {strength: 1, agility: 1}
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
