# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1416
    level: 1
    title: Le sablé cassé
    picture: 🥨
    strand: geometry
    family: bumps-and-dents
    ages: [8, 9]
    difficulty: 1
    topics: [shapes, area]
    let:
      # Going round the biscuit, a piece's side a meets the next one's side b. A point is 1, and a notch is -1.
      a1: 1
      a2: -1
      a3: -1
      a4: -1
      b1: -a4
      b2: -a1
      b3: -a2
      b4: -a3
      u: if(a4 + b4 = 2, -1, 1)
      v: if(a4 + b4 = 0, -1, 1)
      w: -1
      nom1: 'if(a1 + b1 = 2, "deux pointes", if(a1 + b1 = 0, "une pointe et un creux", "deux creux"))'
      nom2: 'if(a2 + b2 = 2, "deux pointes", if(a2 + b2 = 0, "une pointe et un creux", "deux creux"))'
      nom3: 'if(a3 + b3 = 2, "deux pointes", if(a3 + b3 = 0, "une pointe et un creux", "deux creux"))'
      nom4: 'if(a4 + b4 = 2, "deux pointes", if(a4 + b4 = 0, "une pointe et un creux", "deux creux"))'
      nom_u: 'if(u + u = 2, "deux pointes", if(u + u = 0, "une pointe et un creux", "deux creux"))'
      nom_v: 'if(v + w = 2, "deux pointes", if(v + w = 0, "une pointe et un creux", "deux creux"))'
      seul: 'if(a4 = 1, "une seule pointe", "un seul creux")'
      pointes: (a1 + b1 + a2 + b2 + a3 + b3 + 6) / 2
      creux: 6 - pointes
    vary: {a1: [1, -1], a2: [1, -1], a3: [1, -1], a4: [1, -1]}
    keep: [abs(a1 + a2 + a3 + a4) < 4]
    text: >
      Un sablé carré s'est cassé en quatre morceaux. En voici trois.

      Quel est le quatrième ?
    figure:
      kind: drawing
      height: 15
      points:
          {A1: [-2, -2], B1: [2, -2], C1: [2, -1], D1: [2 + a1, 0], E1: [2, 1],
           F1: [2, 2], G1: [1, 2], H1: [0, 2 + b1], I1: [-1, 2], J1: [-2, 2],
           A3: [9.5, -2], B3: [9.5, 2], C3: [8.5, 2], D3: [7.5, 2 + a3], E3: [6.5, 2],
           F3: [5.5, 2], G3: [5.5, 1], H3: [5.5 - b3, 0], I3: [5.5, -1], J3: [5.5, -2],
           A2: [12, -2], B2: [16, -2], C2: [16, -1], D2: [16 + a2, 0], E2: [16, 1],
           F2: [16, 2], G2: [15, 2], H2: [14, 2 + b2], I2: [13, 2], J2: [12, 2]}
      polygons:
        - {points: A1 B1 C1 D1 E1 F1 G1 H1 I1 J1, shaded: true}
        - {points: A3 B3 C3 D3 E3 F3 G3 H3 I3 J3, shaded: true}
        - {points: A2 B2 C2 D2 E2 F2 G2 H2 I2 J2, shaded: true}
      description: >
        Trois morceaux carrés, qui ont chacun deux côtés voisins bien droits. Sur ses autres côtés, le premier a {nom1},
        le deuxième {nom3}, et le troisième {nom2}.
    kind: choice
    choices:
      - kind: drawing
        height: 15
        value: u + u
        description: Un morceau carré avec {nom_u}.
        points:
          {A: [-2, -2], B: [2, -2], C: [2, -1], D: [2 + u, 0], E: [2, 1],
           F: [2, 2], G: [1, 2], H: [0, 2 + u], I: [-1, 2], J: [-2, 2]}
        polygons: [{points: A B C D E F G H I J, shaded: true}]
      - kind: drawing
        height: 15
        value: v + w
        description: Un morceau carré avec {nom_v}.
        points:
          {A: [-2, -2], B: [2, -2], C: [2, -1], D: [2 + v, 0], E: [2, 1],
           F: [2, 2], G: [1, 2], H: [0, 2 + w], I: [-1, 2], J: [-2, 2]}
        polygons: [{points: A B C D E F G H I J, shaded: true}]
      - kind: drawing
        height: 15
        value: a4 + 0
        description: Un morceau carré avec {seul}.
        points:
          {A: [-2, -2], B: [2, -2], C: [2, -1], D: [2 + a4, 0], E: [2, 1],
           F: [2, 2], G: [1, 2], H: [0, 2], I: [-1, 2], J: [-2, 2]}
        polygons: [{points: A B C D E F G H I J, shaded: true}]
      - kind: drawing
        height: 15
        value: a4 + b4
        description: Un morceau carré avec {nom4}.
        points:
          {A: [-2, -2], B: [2, -2], C: [2, -1], D: [2 + a4, 0], E: [2, 1],
           F: [2, 2], G: [1, 2], H: [0, 2 + b4], I: [-1, 2], J: [-2, 2]}
        polygons: [{points: A B C D E F G H I J, shaded: true}]
    answer: D
    reward: {strength: 2}
    hint: Inutile de refaire le sablé. Où était rangée chaque pointe ?
    explanation: >
      Dans le sablé entier, chaque pointe bouche un creux : il y a autant de pointes que de creux.
      Les trois morceaux ont {pointes} pointes et
      {creux} creux. Pour en avoir autant en tout, il faut le morceau {answer}, qui a {nom4}.
    proof:
      # The pieces i, j and k follow each other, and the fourth, with sides x and y, closes the square.
      unknowns: {i: 1..3, j: 1..3, k: 1..3, x: [1, -1], y: [1, -1]}
      given:
        - distinct(i, j, k)
        - if(i = 1, a1, if(i = 2, a2, a3)) + if(j = 1, b1, if(j = 2, b2, b3)) = 0
        - if(j = 1, a1, if(j = 2, a2, a3)) + if(k = 1, b1, if(k = 2, b2, b3)) = 0
        - if(k = 1, a1, if(k = 2, a2, a3)) + y = 0
        - x + if(i = 1, b1, if(i = 2, b2, b3)) = 0
      firm: [i, j, k]
      find: x + y
