# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1319
    level: 1
    title: Le cube encreur
    picture: 🖌️
    strand: geometry
    family: rolling-die
    ages: [8, 9]
    difficulty: 2
    topics: [patterns, solids]
    let:
      lot: 6527
      faces: 'shuffle("## . (#) () # #/", lot)'
      trois: part(faces, 1, 1, 1, 3)
      quatre: part(faces, 1, 1, 1, 4)
      bonne: beside(quatre, part(faces, 1, 1, 1, 2))
      par_trois: beside(trois, trois)
      retour: beside(quatre, beside(part(faces, 1, 3, 1, 1), part(faces, 1, 2, 1, 1)))
    vary: {lot: 1..9999}
    text: >
      Un cube a six faces différentes. Il roule tout droit, et imprime chaque face qui touche le sol.

      Quelle trace peut-il laisser ?
    kind: choice
    choices:
      - {kind: grid, cells: "{par_trois}"}
      - {kind: grid, cells: "{faces}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{retour}"}
    answer: C
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Fais rouler une boîte tout droit. Toutes ses faces touchent-elles le sol ?
    explanation: >
      Les deux faces des côtés ne touchent jamais le sol. Les quatre autres reviennent toujours dans le même ordre : c'est
      la trace {answer}.
    proof:
      # The cube is the one that the first four prints fix; its two sides are never printed.
      start: {cube: 'beside(beside(beside(part(faces, 1, 3, 1, 1), "x"), part(faces, 1, 2, 1, 1)), put(put("x y x", 1, 1,
        cell(faces, 1, 1)), 1, 3, cell(faces, 1, 4)))', trace: "part(faces, 1, 1, 1, 1)"}
      moves: [{set: {cube: 'roll(cube, "→")', trace: 'beside(trace, part(roll(cube, "→"), 1, 4, 1, 1))'}}]
      until: columns(trace) = 6
      find: trace

  - number: 1407
    level: 1
    title: Le dé dans la neige
    picture: 🎲
    strand: geometry
    family: rolling-die
    ages: [8, 10]
    difficulty: 3
    topics: [patterns, solids]
    let:
      lot: 6527
      n: 11
      dé: roll("1 2 3 6 5 4", shuffle("→ → ↓ ↑ ← ↓ → ↓", lot))
      a: cell(dé, 1, 4)
      b: cell(dé, 1, 3)
      c: 7 - a
      d: 7 - b
      piste: put(put(put(blank(1, n), 1, 1, a), 1, 2, b), 1, n, "?")
    vary: {lot: 1..9999, n: [7, 8, 11]}
    text: >
      Deux faces opposées d'un dé font toujours 7. Ce dé roule tout droit et imprime sa face du dessous.

      Quel nombre imprime-t-il en dernier ?
    figure: {kind: grid, cells: "{piste}"}
    answer: 6
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Après deux roulades, quelle face est en dessous ?
    explanation: >
      Deux cases plus loin, le dé imprime la face opposée. Les nombres {a}, {b}, {c}, {d} reviennent donc sans cesse. Sur
      la {n:ordinal} case, il y a le {answer}.
    proof:
      start: {cube: dé, case: 1}
      moves: [{set: {cube: 'roll(cube, "→")', case: case + 1}}]
      until: case = columns(figure) and cell(cube, 1, 1) + cell(cube, 1, 4) = 7
      find: cell(cube, 1, 4)
