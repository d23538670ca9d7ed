# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3218
    level: 3
    title: Le sceau de l'alchimiste
    picture: ⚗️
    strand: geometry
    family: smallest-piece
    ages: [14, 16]
    difficulty: 2
    topics: [area, symmetry]
    let: {p: 13, grand: 4 * p}
    vary: {p: 6..30}
    text: >
      Le cercle touche les six côtés d'un hexagone régulier de {grand} cm². L'hexagone colorié, régulier aussi, a ses sommets
      sur le cercle.

      Quelle est l'aire coloriée ?
    figure:
      kind: drawing
      height: 30
      points:
        O: [0, 0]
        A: [2.309, 0]
        B: [1.155, 2]
        C: [-1.155, 2]
        D: [-2.309, 0]
        E: [-1.155, -2]
        F: [1.155, -2]
        G: [2, 0]
        H: [1, 1.732]
        I: [-1, 1.732]
        J: [-2, 0]
        K: [-1, -1.732]
        L: [1, -1.732]
      polygons: [A B C D E F, {points: G H I J K L, shaded: true}]
      circles: [{center: O, radius: 2}]
      description: Un hexagone dans un cercle, lui-même dans un hexagone. Leurs côtés sont parallèles.
    answer: 39
    unit: cm²
    reward: {intelligence: 1, strength: 1}
    hint: Fais tourner le petit hexagone dans son cercle, jusqu'aux points où le cercle touche le grand.
    explanation: >
      Tourné, le petit hexagone joint les milieux des côtés du grand, et laisse 6 coins. Chacun de ses 6 triangles
      équilatéraux se découpe, depuis son centre, en 3 de ces coins. Il vaut 18 coins sur 24, soit 3/4 × {grand} = {answer} cm².
    proof:
      # The large side is the unit. The radius is the height of one of its six triangles, and the small hexagon's side.
      unknowns: {rayon: positive, côté: positive}
      given: [rayon^2 + (1 / 2)^2 = 1, côté = rayon]
      find: grand * côté^2
