# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16080
    level: 3
    title: Le rubis taillé
    picture: 🔺
    strand: geometry
    family: halved-angles
    ages: [14, 16]
    difficulty: 1
    topics: [angles, algebra]
    let: {a: 70, i: 90 + a / 2, moitiés: 180 - i, entiers: 2 * moitiés}
    vary: {a: 62..80 step 2}
    keep: [a != 180 - i]
    text: >
      Les angles marqués de la même façon sont égaux. Le dessin n'est pas à l'échelle. Combien mesure l'angle du
      sommet ?
    figure:
      kind: drawing
      points: {A: [3.36, 6.88], B: [0, 0], C: [10, 0], I: [4.05, 2.53]}
      polygons: [A B C]
      segments: [B I C]
      angles:
        - {points: A B I, ticks: 1}
        - {points: I B C, ticks: 1}
        - {points: A C I, ticks: 2}
        - {points: I C B, ticks: 2}
        - {points: B I C, label: "{i}°"}
        - {points: B A C, label: "?"}
    answer: 70
    unit: degrés
    reward: {strength: 1}
    hint: Tu ne peux trouver aucun des angles du bas. Leur somme suffit.
    explanation: >
      Dans le petit triangle, les deux angles du bas font ensemble {moitiés}°. Dans le grand, ils font le double, soit
      {entiers}°. Il reste {answer}° pour le sommet.
    proof:
      unknowns: {b: positive, c: positive, x: positive}
      given: [b + c + i = 180, 2 * b + 2 * c + x = 180]
      find: x
