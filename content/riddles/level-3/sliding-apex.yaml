# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3224
    level: 3
    title: Le triangle qui s'étire
    picture: 🌀
    strand: geometry
    family: sliding-apex
    ages: [14, 16]
    difficulty: 3
    topics: [area, proportion]
    let: {t: 6, deux: 2 * t}
    vary: {t: 3..15}
    text: >
      On prolonge chaque côté du triangle colorié pour doubler sa longueur. Ce triangle a une aire de {t} cm².

      Quelle est l'aire du grand triangle ?
    figure:
      kind: drawing
      height: 32
      points: {A: [0, 0], B: [4, 0], C: [1, 2.4], D: [8, 0], E: [-2, 4.8], F: [-1, -2.4]}
      polygons: [D E F, {points: A B C, shaded: true}]
      segments:
        - {points: A B, ticks: 1}
        - {points: B D, ticks: 1}
        - {points: B C, ticks: 2}
        - {points: C E, ticks: 2}
        - {points: C A, ticks: 3}
        - {points: A F, ticks: 3}
      description: >
        Les trois côtés d'un triangle sont prolongés de leur longueur, en tournant dans le même sens. Les trois bouts
        forment un grand triangle.
    answer: 42
    unit: cm²
    reward: {intelligence: 2, strength: 1}
    hint: Pour chaque triangle blanc, cherche une base égale à un côté du triangle colorié. Compare les hauteurs.
    explanation: >
      Chaque triangle blanc a une base égale à un côté du triangle colorié, et une hauteur double. Il mesure donc {deux}
      cm². Le grand triangle mesure 3 × {deux} + {t} = {answer} cm².
    proof:
      # The small triangle's corners are (0, 0), (2, 0) and (x, t), so that its area is t.
      unknowns: {x: real, dx: real, ex: real, ey: real, fx: real, fy: real}
      given: [dx = 2 * 2, ex = 2 * x - 2, ey = 2 * t, fx = -x, fy = -t]
      find: ((ex - dx) * fy - (fx - dx) * ey) / 2
