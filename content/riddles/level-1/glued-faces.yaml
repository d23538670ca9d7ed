# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1248
    level: 1
    title: Plouf dans la peinture
    picture: 🪣
    strand: geometry
    family: glued-faces
    ages: [8, 9]
    difficulty: 3
    topics: [solids, multiplication]
    let:
      n: 10
      corps: '"0 1 0 0 1 0 0 | 0 1 0 0 1 0 0 | 0 1 1 1 1 0 0"'
      queue: "put(put(corps, 1, 1, if(n >= 9, 1, 0)), 1, 6, if(n >= 10, 1, 0))"
      cou: "put(put(queue, 1, 7, if(n >= 11, 1, 0)), 2, 7, if(n >= 12, 1, 0))"
      piles: "put(cou, 3, 7, if(n >= 13, 1, 0))"
    vary: {n: 8..13}
    text: >
      Ce serpent est fait de {n} cubes collés. On le plonge dans la peinture.

      Combien de faces de cubes sont peintes ?
    figure: {kind: cubes, height: 28, heights: "{piles}"}
    answer: 42
    unit: faces
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Combien de faces d'un cube sont collées ? Est-ce différent dans un virage ?
    explanation: >
      Même dans un virage, un cube a 2 faces collées, donc 4 faces peintes. À chaque bout, le cube a 5 faces
      peintes, soit une de plus. Cela fait {n} × 4 + 2 = {answer} faces.
    proof:
      unknowns: {peintes: 0..6 * n}
      given: [cubes(figure) = n, peintes = faces(figure)]
      find: peintes

  - number: 1741
    level: 1
    title: Le peintre avare
    picture: 🎨
    strand: geometry
    family: glued-faces
    ages: [10, 11]
    difficulty: 2
    topics: [solids, area]
    let:
      lot: 2
      i: 1
      a: 'turn(if(i = 1, "1 1 0 | 1 1 1 | 0 1 0", if(i = 2, "1 1 1 | 1 1 0 | 0 1 0", "1 1 1 | 1 1 0 | 1 0 0")), lot)'
      b: 'turn("1 1 0 | 0 1 1 | 1 1 0", 2 + lot mod 2)'
      c: 'if(lot mod 2 = 0, "2 1 1 | 1 0 0 | 1 0 0", "1 2 1 | 0 1 0 | 0 1 0")'
      d: 'if(lot mod 3 = 0, "1 1 1 | 0 1 0 | 1 1 0", "1 1 1 | 1 0 1 | 1 0 0")'
    vary: {lot: 1..12, i: 1..3}
    keep: [faces(a) = 24]
    text: >
      On peint partout ces solides de 6 cubes, même dessous.

      Lequel demande le moins de peinture ?
    kind: choice
    choices:
      - {kind: cubes, height: 20, heights: "{c}"}
      - {kind: cubes, height: 20, heights: "{b}"}
      - {kind: cubes, height: 20, heights: "{a}"}
      - {kind: cubes, height: 20, heights: "{d}"}
    answer: C
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Plutôt que les faces à peindre, compte les endroits collés.
    explanation: >
      Chaque collage cache deux faces. Le solide {answer} a 6 collages, et les autres n'en ont que 5. Il lui reste 24
      faces à peindre, au lieu de 26.
    proof: {given: ["cubes(choice) = 6", "faces(choice) = min(faces(a), faces(b), faces(c), faces(d))"], find: choice}
