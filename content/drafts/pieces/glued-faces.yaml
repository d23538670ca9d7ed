# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12033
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
    reward: {strength: 1}
    hint: Combien de faces d'un cube sont collées ? Est-ce différent dans un virage ?
    explanation: >
      Même dans un virage, un cube a 2 faces collées, donc 4 faces peintes. Les cubes des deux bouts en ont une de plus.
      Cela fait {n} × 4 + 2 = {answer} faces.
    proof:
      unknowns: {peintes: 0..6 * n}
      given: [cubes(figure) = n, peintes = faces(figure)]
      find: peintes

  - number: 12046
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
      a: 'replace(shape(6, 3, 3, lot), "#", 1)'
      b: 'turn("1 1 1 | 1 0 0 | 1 1 0", lot)'
      c: 'if(lot mod 2 = 0, "3 1 1 1", "1 3 1 1")'
      d: 'if(lot mod 3 = 0, "2 1 1 | 0 0 1 | 0 0 1", "3 1 1 | 0 0 1")'
    vary: {lot: 1..9999}
    keep: [faces(a) = 24]
    text: >
      On peint partout ces solides de 6 cubes, même dessous.

      Lequel demande le moins de peinture ?
    kind: choice
    choices:
      - {kind: cubes, height: 20, heights: "{a}"}
      - {kind: cubes, height: 20, heights: "{b}"}
      - {kind: cubes, height: 20, heights: "{c}"}
      - {kind: cubes, height: 20, heights: "{d}"}
    answer: A
    reward: {strength: 1}
    hint: Plutôt que les faces à peindre, compte les endroits collés.
    explanation: >
      Chaque collage cache deux faces. Le solide {answer} a 6 collages, et les autres n'en ont que 5. Il lui reste 24
      faces à peindre, au lieu de 26.
    proof: {given: ["faces(choice) = min(faces(a), faces(b), faces(c), faces(d))"], find: choice}

  - number: 12058
    level: 2
    title: Le marbre à dorer
    picture: 🗿
    strand: geometry
    family: glued-faces
    ages: [12, 13]
    difficulty: 2
    topics: [solids, area]
    let:
      i: 1
      j: 1
      lot: 1
      plein: '"3 3 3 | 3 3 3 | 3 3 3"'
      un: "if(i = 1, put(plein, 3, 2, 3 - j), put(plein, 2, 3, 3 - j))"
      a: "if(lot <= 3, un, if(i = 1, put(un, 1, 3, 2), put(un, 3, 1, 2)))"
      b: 'put(plein, 3, 3, 1 + lot mod 2)'
      c: 'if(lot mod 3 = 0, "3 3 3 | 3 2 2 | 3 2 1", "3 3 3 | 3 2 2 | 3 2 2")'
      d: 'if(lot mod 2 = 0, "3 3 3 | 3 3 2 | 3 2 1", "3 3 2 | 3 3 3 | 2 3 2")'
    vary: {i: 1..2, j: 1..2, lot: 1..6}
    text: >
      On dore toute la surface de ces quatre cubes entaillés. Aucun creux n'est caché.

      Lequel demande le plus d'or ?
    kind: choice
    choices:
      - {kind: cubes, height: 22, heights: "{b}"}
      - {kind: cubes, height: 22, heights: "{c}"}
      - {kind: cubes, height: 22, heights: "{a}"}
      - {kind: cubes, height: 22, heights: "{d}"}
    answer: C
    reward: {strength: 1}
    hint: Quand on retire un cube de coin, combien de faces disparaissent, et combien apparaissent ?
    explanation: >
      Creuser à partir d'un coin ne change pas la surface, car chaque face perdue réapparaît au fond du creux. Dans
      {answer}, un creux au milieu d'une arête ajoute deux parois face à face. Lui seul dépasse les 54 carrés du cube
      plein.
    proof: {given: ["faces(choice) = max(faces(a), faces(b), faces(c), faces(d))"], find: choice}

  - number: 12059
    level: 2
    title: Le cube en tranches
    picture: 🪚
    strand: geometry
    family: glued-faces
    ages: [12, 13]
    difficulty: 2
    topics: [solids, area]
    let: {f: 7, n: 4, aire: 6 * f, coupes: n - 1, neuves: 2 * coupes, total: 6 + neuves}
    vary: {f: 5..15, n: 3..5}
    text: >
      Il faudrait {aire} g de vernis pour couvrir un cube de bois. Mais avant de le vernir, un nain le scie en {n}
      tranches, parallèles à une face.

      Combien faut-il de vernis pour couvrir entièrement toutes les tranches ?
    answer: 84
    unit: g
    reward: {strength: 1}
    hint: Inutile de connaître l'épaisseur des tranches. Que fait apparaître un coup de scie ?
    explanation: >
      Une face du cube demande {f} g. Les {coupes} coups de scie font apparaître {neuves} faces de cette taille, en plus
      des 6 du cube. Il faut {total} × {f} = {answer} g.
    proof:
      # Each slice has two whole faces, and its share of the four others.
      unknowns: {face: positive}
      given: [6 * face = aire]
      find: n * (2 * face + 4 * face / n)
