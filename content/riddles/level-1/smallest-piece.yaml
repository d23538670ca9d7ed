# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1224
    level: 1
    title: La part de l'ours
    picture: 🍪
    strand: geometry
    family: smallest-piece
    ages: [8, 9]
    difficulty: 1
    topics: [area, multiplication]
    let: {g: 5, plus: 2 * g}
    vary: {g: 3..12}
    text: >
      Ce biscuit est coupé en huit carrés. Le carré de l'ours pèse {plus} g de plus que tous les autres ensemble !

      Combien pèse un petit carré ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [4, 0]
        C: [4, 4]
        D: [0, 4]
        E: [0, 1]
        F: [4, 1]
        G: [3, 0]
        H: [3, 4]
        I: [1, 0]
        J: [1, 1]
        K: [2, 0]
        L: [2, 1]
        M: [3, 2]
        N: [4, 2]
        O: [3, 3]
        P: [4, 3]
        Q: [3, 1]
      polygons: [A B C D, {points: E Q H D, label: 🐻}]
      segments: [Q F, G Q, I J, K L, M N, O P]
      description: Un carré partagé en un grand carré et sept petits, qui bordent le grand en bas et à droite.
    answer: 5
    unit: g
    reward: {intelligence: 1, agility: 1}
    hint: Prolonge les traits. Combien de petits carrés tiennent dans le grand ?
    explanation: >
      Le carré de l'ours contient 3 rangées de 3 petits carrés, soit 9. Les autres ne sont que 7. Les {plus} g de plus, ce sont
      donc 2 petits carrés : chacun pèse {plus} ÷ 2 = {answer} g.
    proof:
      # A small square's side is the unit, and a side of the biscuit has four of them.
      unknowns: {côté: positive, petit: positive}
      given: [côté + 1 = 4, côté * côté * petit = 7 * petit + plus]
      find: petit

  - number: 1605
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
    reward: {agility: 2}
    hint: Fais tourner le carré colorié dans son cercle, pour le poser sur une pointe.
    explanation: >
      Posé sur une pointe, le carré colorié touche les milieux des côtés du grand. Ses diagonales partagent alors le grand
      carré en 4 petits carrés, chacun à moitié colorié. Son aire est {grand} ÷ 2 = {answer} cm².
    proof:
      # The circle's diameter is a side of the large square, and a diagonal of the small one.
      unknowns: {diamètre: positive, côté: positive}
      given: [diamètre^2 = grand, côté^2 + côté^2 = diamètre^2]
      find: côté^2

  - number: 1726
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
    reward: {agility: 2}
    hint: Découpe le milieu du flocon en triangles pareils aux pointes.
    explanation: >
      Le milieu contient 6 triangles pareils aux pointes. Un grand triangle en contient donc 9, de {t} cm² chacun. Le
      flocon en contient 12, soit 12 × {t} = {answer} cm².
    proof:
      # A point is a large triangle at a third of its size.
      unknowns: {pointe: positive, milieu: positive}
      given: [pointe = triangle * (1 / 3)^2, milieu + 3 * pointe = triangle]
      find: milieu + 6 * pointe
