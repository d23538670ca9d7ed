# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1416
    level: 1
    title: Les sablés à pointes
    picture: 🥨
    strand: geometry
    family: bumps-and-dents
    ages: [8, 9]
    difficulty: 1
    topics: [area, shapes]
    let:
      lot: 1
      k: 2
      a: 'shuffle(if(k = 2, "1 1 -1 -1", "1 0 -1 0"), lot)'
      b: 'shuffle("1 0 0 0", lot + 1)'
      c: 'shuffle("1 -1 -1 0", lot + 2)'
      d: 'shuffle("1 1 -1 0", lot + 3)'
    vary: {lot: 1..9999, k: 1..2}
    text: >
      Ces biscuits étaient carrés. On a ajouté des pointes et fait des creux, tous de même taille.

      Lequel pèse autant qu'avant ?
    kind: choice
    choices:
      - kind: drawing
        height: 17
        value: b
        description: Un carré avec une pointe.
        points:
          A: [0, 0]
          B: [1, 0]
          C: [2, "-cell(b, 1, 1)"]
          D: [3, 0]
          E: [4, 0]
          F: [4, 1]
          G: ["4 + cell(b, 1, 2)", 2]
          H: [4, 3]
          I: [4, 4]
          J: [3, 4]
          K: [2, "4 + cell(b, 1, 3)"]
          L: [1, 4]
          M: [0, 4]
          N: [0, 3]
          O: ["-cell(b, 1, 4)", 2]
          P: [0, 1]
        polygons: [{points: A B C D E F G H I J K L M N O P, shaded: true}]
      - kind: drawing
        height: 17
        value: c
        description: Un carré avec une pointe et deux creux.
        points:
          A: [0, 0]
          B: [1, 0]
          C: [2, "-cell(c, 1, 1)"]
          D: [3, 0]
          E: [4, 0]
          F: [4, 1]
          G: ["4 + cell(c, 1, 2)", 2]
          H: [4, 3]
          I: [4, 4]
          J: [3, 4]
          K: [2, "4 + cell(c, 1, 3)"]
          L: [1, 4]
          M: [0, 4]
          N: [0, 3]
          O: ["-cell(c, 1, 4)", 2]
          P: [0, 1]
        polygons: [{points: A B C D E F G H I J K L M N O P, shaded: true}]
      - kind: drawing
        height: 17
        value: d
        description: Un carré avec deux pointes et un creux.
        points:
          A: [0, 0]
          B: [1, 0]
          C: [2, "-cell(d, 1, 1)"]
          D: [3, 0]
          E: [4, 0]
          F: [4, 1]
          G: ["4 + cell(d, 1, 2)", 2]
          H: [4, 3]
          I: [4, 4]
          J: [3, 4]
          K: [2, "4 + cell(d, 1, 3)"]
          L: [1, 4]
          M: [0, 4]
          N: [0, 3]
          O: ["-cell(d, 1, 4)", 2]
          P: [0, 1]
        polygons: [{points: A B C D E F G H I J K L M N O P, shaded: true}]
      - kind: drawing
        height: 17
        value: a
        description: Un carré avec {k} {k|pointe|pointes} et {k} creux.
        points:
          A: [0, 0]
          B: [1, 0]
          C: [2, "-cell(a, 1, 1)"]
          D: [3, 0]
          E: [4, 0]
          F: [4, 1]
          G: ["4 + cell(a, 1, 2)", 2]
          H: [4, 3]
          I: [4, 4]
          J: [3, 4]
          K: [2, "4 + cell(a, 1, 3)"]
          L: [1, 4]
          M: [0, 4]
          N: [0, 3]
          O: ["-cell(a, 1, 4)", 2]
          P: [0, 1]
        polygons: [{points: A B C D E F G H I J K L M N O P, shaded: true}]
    answer: D
    reward: {strength: 2}
    hint: Casse une pointe. Où peux-tu la ranger ?
    explanation: >
      Une pointe bouche exactement un creux. Le biscuit {answer} est le seul qui a autant de pointes que de creux. Avec
      lui, on peut refaire le carré.
    proof: {given: [sum(choice) = 0], find: choice}
