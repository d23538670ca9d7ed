# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2442
    level: 2
    title: Le rapporteur à deux sens
    picture: 📐
    strand: geometry
    family: misread-protractor
    ages: [12, 13]
    difficulty: 1
    topics: [angles, algebra]
    let: {x: 67, lu: 180 - x, trop: lu - x, moitié: trop / 2}
    vary: {x: 52..78}
    keep: [x != trop]
    text: >
      Ce rapporteur a deux graduations, en sens contraires. Hugo le place bien sur un angle, mais lit la mauvaise
      graduation. Il trouve {trop}° de trop. Combien mesure cet angle ?
    figure:
      kind: drawing
      height: 26
      points: {O: [0, 0], A: [20, 0], B: [-20, 0], C: [13, 0], D: [-13, 0], E: [0, 20], F: [0, 18.5]}
      arcs: [{center: O, from: A, to: B}, {center: O, from: C, to: D}]
      segments: [A B, E F]
      dots: O
      labels:
        - {at: [-24, 2.4], label: 0}
        - {at: [25.5, 2.4], label: 180}
        - {at: [-7.5, 2.6], label: 180}
        - {at: [10, 2.6], label: 0}
        - {at: [0, 15.7], label: 90}
      description: >
        Un rapporteur en demi-cercle. La graduation extérieure va de 0, à gauche, à 180, à droite. La graduation
        intérieure va de 0, à droite, à 180, à gauche. En haut, on lit 90.
    answer: 67
    unit: degrés
    reward: {strength: 1}
    hint: Que font ensemble les deux nombres écrits sur un même trait ?
    explanation: >
      Sur un même trait, les deux nombres font 180 : l'un est autant au-dessus de 90 que l'autre au-dessous. Comme ils
      diffèrent de {trop}, chacun est à {trop} ÷ 2 = {moitié} de 90. L'angle mesure donc 90° - {moitié}° = {answer}°, et
      Hugo a lu {lu}°.
    proof:
      unknowns: {vrai: positive, faux: positive}
      given: [faux = 180 - vrai, faux = vrai + trop]
      find: vrai
