# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2223
    level: 2
    title: La spirale de l'escargot
    picture: 🐌
    strand: patterns
    family: robot-loop
    ages: [12, 13]
    difficulty: 1
    topics: [patterns, area, length]
    let: {c: 12, cases: c * c, trace: cases - 1}
    vary: {c: 8..15}
    text: >
      L'escargot va en spirale, par le centre de chaque case. Une case a un mètre de côté. Dans un jardin carré plus
      grand, sa spirale mesure {trace} m.

      Combien mesure le côté de ce grand jardin ?
    figure:
      kind: grid
      height: 24
      cells: "(#) . . . | . . . . | . . . . | . . . ."
      paths: [{start: [1, 1], moves: → → → ↓ ↓ ↓ ← ← ← ↑ ↑ → → ↓ ←}]
      description: >
        Un carré de 4 cases sur 4. L'escargot part du centre d'une case de coin, longe le bord, puis tourne en spirale
        jusqu'au centre de la dernière case libre.
    answer: 12
    unit: m
    reward: {intelligence: 1}
    hint: >
      N'additionne pas les segments. Que gagne l'escargot à chaque mètre parcouru ?
    explanation: >
      Chaque mètre mène l'escargot sur une nouvelle case. Avec celle du départ, le jardin a donc {trace} + 1 = {cases}
      cases. Or {answer} × {answer} = {cases} : son côté mesure {answer} m.
    proof:
      # Three segments run along the border; then come two of each length, from côté - 2 down to 1.
      unknowns: {côté: 2..99}
      given: [3 * (côté - 1) + (côté - 2) * (côté - 1) = trace]
      find: côté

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
      de {a} est {total}, soit {tours} tours. Son étoile se referme alors : elle a tracé {total} ÷ {a} = {answer}
      segments.
    proof:
      # Equal segments and equal turns keep the turtle on a circle, so the same heading means the same place.
      start: {cap: a}
      moves:
        - {set: {cap: (cap + a) mod 360}}
      until: cap = 0
      minimum: cost + 1
