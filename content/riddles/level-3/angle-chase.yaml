# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 315
    level: 3
    title: Les poutres du pont
    picture: 🌉
    strand: geometry
    family: angle-chase
    ages: [14, 16]
    difficulty: 3
    topics: [angles, shapes]
    let: {pointe: 22, double: 2 * pointe, angle: 3 * pointe}
    vary: {pointe: [19, 21, 22, 23, 24, 28, 29]}
    text: >
      AB = BC = CD. Les poutres AD et AE sont droites. Le dessin n'est pas à l'échelle.

      Combien mesure l'angle en A ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [5, 0], C: [8.078, 3.94], D: [11.157, 0], E: [11.2, 5.463]}
      names: A B C D E
      segments:
        - A E
        - B D
        - {points: A B, ticks: 2}
        - {points: B C, ticks: 2}
        - {points: C D, ticks: 2}
      angles:
        - {points: B A C, label: "?"}
        - {points: D C E, label: "{angle}°"}
    answer: 22
    unit: degrés
    reward: {intelligence: 2, strength: 1}
    hint: Appelle x l'angle en A, puis écris les angles des deux triangles isocèles à l'aide de x.
    explanation: >
      Si l'angle en A vaut x, l'angle ACB aussi, et l'angle CBD vaut 2x, tout comme l'angle en D.
      L'angle BCD vaut 180° − 4x, ce qui laisse 3x pour l'angle DCE.
      Donc x = {angle}° ÷ 3 = {answer}°.
    proof:
      unknowns: {a: positive, acb: positive, abc: positive, cbd: positive, d: positive, bcd: positive}
      given:
        - a = acb
        - a + acb + abc = 180
        - abc + cbd = 180
        - cbd = d
        - cbd + d + bcd = 180
        - acb + bcd + angle = 180
      find: a

  - number: 324
    level: 3
    title: Le vitrail fêlé
    picture: 🪟
    strand: geometry
    family: angle-chase
    ages: [14, 16]
    difficulty: 2
    topics: [angles, shapes]
    let: {angle: 40, sommet: 90 - angle, base: (180 - sommet) / 2}
    vary: {angle: [22, 24, 26, 28, 38, 40, 42, 44]}
    text: >
      ABCD est un carré, et AE = AB. Le dessin n'est pas à l'échelle.

      Combien mesure l'angle marqué en D ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [10, 0], C: [10, 10], D: [0, 10], E: [8.29, 5.59]}
      names: A B C D E
      polygons: [A B C D]
      segments:
        - {points: A B, ticks: 2}
        - {points: A E, ticks: 2}
        - D E
      angles:
        - {points: B A E, label: "{angle}°"}
        - {points: E D C, label: "?"}
    answer: 25
    unit: degrés
    reward: {intelligence: 1, agility: 1}
    hint: Un troisième segment a la même longueur que AE. Cherche un triangle isocèle.
    explanation: >
      AD = AB = AE, donc le triangle ADE est isocèle en A. Son angle en A mesure 90° − {angle}° = {sommet}°,
      et les deux autres {base}° chacun. Dans le coin D du carré, il reste 90° − {base}° = {answer}°.
    proof:
      unknowns: {dae: positive, ade: positive, aed: positive, edc: positive}
      given:
        - angle + dae = 90
        - ade = aed
        - dae + ade + aed = 180
        - ade + edc = 90
      find: edc

  - number: 343
    level: 3
    title: Le toit du chapiteau
    picture: ⛺
    strand: geometry
    family: angle-chase
    ages: [14, 16]
    difficulty: 3
    topics: [angles, shapes]
    let: {angle: 112, autres: 180 - angle, moitié: autres / 2, bases: 180 - moitié}
    vary: {angle: [94, 96, 98, 110, 112, 114, 116]}
    text: >
      L'angle BAC de ce toit mesure {angle}°. De plus, BE = BA et CD = CA. Le dessin n'est pas à l'échelle.

      Combien mesure l'angle DAE ?
    figure:
      kind: drawing
      points: {B: [0, 0], C: [10, 0], A: [4, 3.8], D: [2.9, 0], E: [5.52, 0]}
      names: A B C D E
      polygons: [A B C]
      segments: [A D, A E]
      angles:
        - {points: D A E, label: "?"}
    answer: 34
    unit: degrés
    reward: {intelligence: 1, agility: 3}
    hint: Tu ne peux trouver ni l'angle en B ni l'angle en C, mais leur somme suffit.
    explanation: >
      Les angles en B et en C font ensemble {autres}°.
      Dans les triangles isocèles ABE et ACD, l'angle en E vaut 90° moins la moitié de B, et l'angle en D, 90° moins la moitié de C.
      À eux deux, ils font 180° − {moitié}° = {bases}°. Dans le triangle ADE, il reste {answer}°.
    proof:
      unknowns: {b: positive, c: positive, d: positive, e: positive, dae: positive}
      given:
        - angle + b + c = 180
        - b + 2 * e = 180
        - c + 2 * d = 180
        - d + e + dae = 180
      find: dae
