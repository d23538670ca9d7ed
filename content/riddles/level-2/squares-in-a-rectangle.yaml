# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2427
    level: 2
    title: Le plan du palais
    picture: 🏯
    strand: geometry
    family: squares-in-a-rectangle
    ages: [12, 13]
    difficulty: 3
    topics: [algebra, length]
    let: {c: 3, x: 4 * c, c2: 2 * c, c3: 3 * c, y: 5 * c, z: 6 * c}
    vary: {c: 2..9}
    text: >
      Les six salles de ce palais sont carrées. La plus petite, coloriée, a {c} m de côté.

      Combien mesure le côté de la plus grande ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [4, 0]
        C: [8, 0]
        D: [13, 0]
        E: [0, 4]
        F: [4, 4]
        G: [7, 4]
        H: [8, 4]
        I: [7, 5]
        J: [8, 5]
        K: [13, 5]
        L: [0, 11]
        M: [7, 11]
        N: [13, 11]
      polygons: [A B F E, B C H F, C D K J, I K N M, E G M L, {points: G H J I, shaded: true}]
      description: >
        Un rectangle de six carrés. En bas, deux carrés égaux puis un plus grand. En haut, deux carrés, le plus grand à
        gauche. Le petit carré est entre eux tous.
    answer: 21
    unit: m
    reward: {intelligence: 2, strength: 1}
    hint: Tourne autour de la petite salle. De combien le côté grandit-il d'une salle à la suivante ?
    explanation: >
      Si les deux salles égales ont pour côté x, les suivantes ont x + {c}, x + {c2} et x + {c3}. La plus grande et la
      plus petite longent les deux salles égales, donc x + {c3} + {c} vaut 2x. Ainsi x vaut {x}, et la plus grande a
      {answer} m de côté.
    proof:
      unknowns: {a: positive, b: positive, d: positive, e: positive, f: positive}
      given: [a = b, d = b + c, e = d + c, f = e + c, f + c = a + b]
      find: f
