# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3216
    level: 3
    title: La courroie du moulin
    picture: ⚙️
    strand: geometry
    family: round-edges
    ages: [14, 16]
    difficulty: 2
    topics: [length, angles]
    let: {roue: 12, t: 26}
    vary: {roue: 9..24, t: 20..55}
    keep: [2 * roue <= t <= 2.4 * roue]
    text: >
      Une courroie tendue entoure trois roues. Chacune a {roue} dm de tour. Le triangle de leurs centres a {t} dm de
      périmètre.

      Quelle est la longueur de la courroie ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [10.5, 0]
        C: [4.5, 6]
        D: [0, -2]
        E: [10.5, -2]
        F: [11.914, 1.414]
        G: [5.914, 7.414]
        H: [2.9, 7.2]
        I: [-1.6, 1.2]
      circles:
        - {center: A, radius: 2, shaded: true}
        - {center: B, radius: 2, shaded: true}
        - {center: C, radius: 2, shaded: true}
      polygons: [{points: A B C, dashed: true}]
      segments: [D E, F G, H I]
      dots: A B C
      description: Trois roues identiques, aux sommets d'un triangle quelconque, et une courroie qui en fait le tour.
    answer: 38
    unit: dm
    reward: {agility: 2}
    hint: Sépare les morceaux droits et les morceaux courbes. De combien la courroie tourne-t-elle en tout ?
    explanation: >
      Les morceaux droits sont aussi longs que les côtés du triangle. Les trois arcs font ensemble un tour complet, donc
      le tour d'une roue. La courroie mesure {t} + {roue} = {answer} dm.
    proof:
      # On each wheel, the belt covers what is left by the triangle's angle and two right angles.
      unknowns: {a: positive, b: positive, c: positive}
      given: [a + b + c = 180]
      find: t + roue * ((360 - 180 - a) + (360 - 180 - b) + (360 - 180 - c)) / 360
