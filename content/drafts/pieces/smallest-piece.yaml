# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12034
    level: 1
    title: La part de la fourmi
    picture: 🍰
    strand: geometry
    family: smallest-piece
    ages: [8, 9]
    difficulty: 1
    topics: [area, fractions]
    let: {g: 5, quart: 4 * g}
    vary: {g: [2, 3, 4, 5, 6, 10, 20, 25]}
    text: >
      Ce gâteau carré est coupé en quatre carrés, puis recoupé. La part coloriée pèse {g} g.

      Combien pèse tout le gâteau ?
    figure:
      kind: drawing
      height: 28
      points: {A: [0, 0], B: [4, 0], C: [4, 4], D: [0, 4], O: [2, 2], E: [4, 2], F: [2, 4], G: [3, 3], H: [2, 0], I: [0, 2]}
      polygons: [A B C D, {points: O G F, shaded: true}]
      segments: [A C, O D, E F, I E, F H]
      description: >
        Un carré coupé en morceaux inégaux. Son quart en haut à droite est un carré, que ses diagonales coupent en quatre
        triangles. L'un d'eux est colorié.
    answer: 80
    unit: g
    reward: {strength: 1}
    hint: Les morceaux ne sont pas tous pareils. Cherche un petit carré dans le gâteau.
    explanation: >
      Le petit carré en haut à droite contient 4 triangles pareils, donc il pèse {quart} g. Le gâteau contient 4 carrés
      comme lui. Il pèse 4 × {quart} = {answer} g.
    proof:
      # The cake's side is 4: the triangle has a base of 2 and a height of 1.
      unknowns: {gâteau: positive}
      given: [gâteau * (2 * 1 / 2) = g * 4 * 4]
      find: gâteau

  - number: 12043
    level: 1
    title: Le hublot du capitaine
    picture: ⚓
    strand: geometry
    family: smallest-piece
    ages: [10, 11]
    difficulty: 2
    topics: [area, symmetry]
    let: {p: 14, grand: 2 * p}
    vary: {p: 11..45}
    text: >
      Le cercle touche les côtés d'un carré de {grand} cm². Le carré colorié a ses sommets sur le cercle.

      Quelle est l'aire coloriée ?
    figure:
      kind: drawing
      height: 26
      points:
        A: [-2, -2]
        B: [2, -2]
        C: [2, 2]
        D: [-2, 2]
        O: [0, 0]
        E: [-1.414, -1.414]
        F: [1.414, -1.414]
        G: [1.414, 1.414]
        H: [-1.414, 1.414]
      polygons: [A B C D, {points: E F G H, shaded: true}]
      circles: [{center: O, radius: 2}]
      description: Un carré colorié dans un cercle, lui-même dans un grand carré. Les deux carrés sont posés bien droit.
    answer: 14
    unit: cm²
    reward: {strength: 1}
    hint: Fais tourner le carré colorié dans son cercle, pour le poser sur une pointe.
    explanation: >
      Posé sur une pointe, le carré colorié touche les milieux des côtés du grand. Ses diagonales partagent alors le grand
      carré en 4 petits carrés, chacun à moitié colorié. Son aire est {grand} ÷ 2 = {answer} cm².
    proof:
      # The circle's diameter is a side of the large square, and a diagonal of the small one.
      unknowns: {diamètre: positive, côté: positive}
      given: [diamètre^2 = grand, côté^2 + côté^2 = diamètre^2]
      find: côté^2

  - number: 12047
    level: 1
    title: Le flocon de Givrette
    picture: ❄️
    strand: geometry
    family: smallest-piece
    ages: [10, 11]
    difficulty: 2
    topics: [area, shapes]
    let: {t: 4, triangle: 9 * t}
    vary: {t: 2..12}
    text: >
      Deux grands triangles de {triangle} cm² chacun forment ce flocon. Ses six pointes sont des triangles équilatéraux
      identiques.

      Quelle est l'aire du flocon ?
    figure:
      kind: drawing
      height: 24
      points: {A: [-3, -1.732], B: [3, -1.732], C: [0, 3.464], D: [-3, 1.732], E: [3, 1.732], F: [0, -3.464]}
      polygons: [A B C, D E F]
      description: >
        Deux triangles équilatéraux, l'un pointe en haut et l'autre pointe en bas, forment un flocon à six pointes autour
        d'un hexagone.
    answer: 48
    unit: cm²
    reward: {strength: 1}
    hint: Découpe le milieu du flocon en triangles pareils aux pointes.
    explanation: >
      Le milieu contient 6 triangles pareils aux pointes. Un grand triangle en contient donc 9, de {t} cm² chacun. Le
      flocon en contient 12, soit 12 × {t} = {answer} cm².
    proof:
      # A point is a large triangle at a third of its size.
      unknowns: {pointe: positive, milieu: positive}
      given: [pointe = triangle * (1 / 3)^2, milieu + 3 * pointe = triangle]
      find: milieu + 6 * pointe

  - number: 12066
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
    reward: {strength: 1}
    hint: Compare leurs côtés, puis découpe les deux figures en petits triangles identiques.
    explanation: >
      Le côté de l'hexagone est la moitié de celui du triangle. Le triangle contient 4 petits triangles équilatéraux de
      {t} cm², et l'hexagone en contient 6. Son aire est 6 × {t} = {answer} cm².
    proof:
      # An equilateral triangle's area is k times the square of its side. The large side is the unit.
      unknowns: {k: positive, côté: positive}
      given: [6 * côté = 3 * 1, k * 1^2 = triangle]
      find: 6 * k * côté^2

  - number: 12074
    level: 3
    title: Le sceau de l'alchimiste
    picture: 🔺
    strand: geometry
    family: smallest-piece
    ages: [14, 16]
    difficulty: 1
    topics: [area, symmetry]
    let: {p: 13, grand: 4 * p}
    vary: {p: 6..30}
    text: >
      Le cercle touche les trois côtés d'un triangle équilatéral de {grand} cm². Le triangle colorié, équilatéral aussi, a
      ses sommets sur le cercle.

      Quelle est l'aire coloriée ?
    figure:
      kind: drawing
      height: 26
      points: {A: [-3.464, -2], B: [3.464, -2], C: [0, 4], O: [0, 0], D: [-1.732, -1], E: [1.732, -1], F: [0, 2]}
      polygons: [A B C, {points: D E F, shaded: true}]
      circles: [{center: O, radius: 2}]
      description: Un triangle dans un cercle, lui-même dans un triangle. Les deux triangles ont la pointe en haut.
    answer: 13
    unit: cm²
    reward: {strength: 1}
    hint: Fais tourner le petit triangle dans son cercle.
    explanation: >
      Après un demi-tour, le petit triangle a ses sommets aux milieux des côtés du grand. Il le partage en 4 triangles
      identiques, et {grand} ÷ 4 = {answer} cm².
    proof:
      # The large side is the unit: the circle is inscribed in one triangle and drawn around the other.
      unknowns: {rayon: positive, côté: positive}
      given: [rayon = sqrt(3) / 6, rayon = côté * sqrt(3) / 3]
      find: grand * côté^2
