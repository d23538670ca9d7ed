# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2308
    level: 2
    title: La ficelle de l'abeille
    picture: 🐝
    strand: geometry
    family: smallest-piece
    ages: [12, 13]
    difficulty: 3
    topics: [area, proportion]
    let: {t: 7, triangle: 4 * t}
    vary: {t: 3..15}
    text: >
      Ce triangle équilatéral et cet hexagone régulier ont le même périmètre. L'aire du triangle est {triangle} cm².

      Quelle est l'aire de l'hexagone ?
    figure:
      kind: drawing
      height: 22
      points:
        A: [0, 0]
        B: [4, 0]
        C: [2, 3.464]
        D: [6, 0]
        E: [8, 0]
        F: [9, 1.732]
        G: [8, 3.464]
        H: [6, 3.464]
        I: [5, 1.732]
      polygons: [{points: A B C, shaded: true}, {points: D E F G H I, shaded: true}]
      description: Un triangle équilatéral et un hexagone régulier.
    answer: 42
    unit: cm²
    reward: {intelligence: 1, strength: 2}
    hint: Compare leurs côtés, puis découpe les deux figures en petits triangles identiques.
    explanation: >
      Le côté de l'hexagone est la moitié de celui du triangle. Le triangle contient 4 petits triangles équilatéraux de
      {t} cm², et l'hexagone en contient 6. Son aire est 6 × {t} = {answer} cm².
    proof:
      # An equilateral triangle's area is k times the square of its side. The large side is the unit.
      unknowns: {k: positive, côté: positive}
      given: [6 * côté = 3 * 1, k * 1^2 = triangle]
      find: 6 * k * côté^2
