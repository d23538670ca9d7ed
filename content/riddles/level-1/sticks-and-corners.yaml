# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1237
    level: 1
    title: Le cube épointé
    picture: 🔪
    strand: geometry
    family: sticks-and-corners
    ages: [8, 10]
    difficulty: 2
    topics: [solids]
    let: {k: 5, gain: 2 * k, s: 8 + gain}
    vary: {k: 2..7}
    text: >
      On coupe des coins d'un cube, tous comme celui-ci. À la fin, le solide a {s} sommets.

      Combien de coins a-t-on coupés ?
    figure:
      kind: drawing
      height: 24
      points:
        A: [0, 0]
        B: [6, 0]
        D: [0, 6]
        E: [2.8, 8.2]
        F: [8.8, 8.2]
        G: [8.8, 2.2]
        P: [4.2, 6]
        Q: [6, 4.2]
        R: [7, 6.8]
      polygons: [A B Q P D, D P R F E, B G F R Q, {points: P Q R, shaded: true}]
      description: Un cube dont un petit coin est coupé. La coupe est un triangle.
    answer: 5
    unit: coins
    reward: {agility: 2}
    hint: Regarde le coin coupé. Combien de sommets a-t-on gagnés, et combien perdus ?
    explanation: >
      Chaque coupe enlève 1 sommet et en crée 3, donc elle en ajoute 2. Le cube avait 8 sommets, et il en a gagné {gain}.
      On a coupé {gain} ÷ 2 = {answer} coins.
    proof:
      unknowns: {coupés: 0..8}
      given: [(8 - coupés) + 3 * coupés = s]
      find: coupés
      firm: [coupés]

  - number: 1312
    level: 1
    title: La tente en bâtons
    picture: ⛺
    strand: geometry
    family: sticks-and-corners
    ages: [8, 9]
    difficulty: 2
    topics: [solids, patterns]
    let: {n: 7, bâtons: 2 * n}
    vary: {n: 5..13}
    text: >
      Cette pyramide a un bâton par arête et une boule par sommet. Une autre pyramide a {bâtons} bâtons.

      Combien a-t-elle de boules ?
    figure:
      kind: drawing
      height: 24
      points: {A: [0, 0], B: [6, 0], C: [9, 2.2], D: [3, 2.2], S: [4.3, 7]}
      segments: [A B C D A S B, C S D]
      dots: A B C D S
      description: >
        Une pyramide. Quatre bâtons font le tour de sa base, et quatre montent vers la pointe. Il y a une boule à chaque
        sommet.
    answer: 8
    unit: boules
    reward: {intelligence: 1, agility: 2}
    hint: Compare les bâtons posés par terre et les bâtons qui montent.
    explanation: >
      Il y a autant de bâtons qui montent que de bâtons par terre, donc {n} de chaque sorte. Cela fait {n} boules par
      terre, plus celle de la pointe, soit {answer}.
    proof:
      unknowns: {sol: 3..40, montants: 3..40, boules: 4..41}
      given: [montants = sol, boules = sol + 1, sol + montants = bâtons]
      find: boules
