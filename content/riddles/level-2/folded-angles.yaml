# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2212
    level: 2
    title: Le marque-page plié
    picture: 🎗️
    strand: geometry
    family: folded-angles
    ages: [12, 13]
    difficulty: 2
    topics: [angles, symmetry]
    let: {a: 50, bas: 180 - a, pli: bas / 2}
    vary: {a: 40..58 step 2}
    text: >
      On plie une bande de papier rectangulaire. Le dessin n'est pas à l'échelle.

      Combien mesure l'angle inconnu ?
    figure:
      kind: drawing
      height: 38
      points:
        {P: [0, 0], Q: [1.4, 3], X: [-2.52, 3], F: [-1.56, 6.52], G: [-3.86, 4.6], A: [-9, 0], B: [-9, 3], C: [6, 3], D: [6, 0]}
      polygons: [A P X B, {points: P Q F G, shaded: true}]
      segments: [{points: Q C D P, dashed: true}]
      angles: [{points: B X G, label: "{a}°"}, {points: P Q F, label: "?"}]
      description: >
        Une bande horizontale. Son bout droit est rabattu selon un pli oblique, et dépasse en haut, penché vers la
        gauche. À gauche du rabat, l'angle entre son bord et le haut de la bande mesure {a}°. L'angle inconnu est dans
        le rabat, en haut du pli, entre le pli et l'autre bord du rabat.
    answer: 115
    unit: degrés
    reward: {intelligence: 2}
    hint: Déplie la bande dans ta tête. Où retrouves-tu l'angle cherché ?
    explanation: >
      Les bords sont parallèles : en bas aussi, le rabat fait {a}° avec la bande. Le pli partage les {bas}° restants en
      deux angles de {pli}°. Entre les bords parallèles du rabat, l'angle cherché vaut 180° - {pli}° = {answer}°.
    proof:
      unknowns: {en_bas: positive, rabat: positive, vide: positive, x: positive}
      given: [en_bas = a, rabat = vide, en_bas + rabat + vide = 180, rabat + x = 180]
      find: x

  - number: 2429
    level: 2
    title: Deux coins rabattus
    picture: ✉️
    strand: geometry
    family: folded-angles
    ages: [12, 13]
    difficulty: 2
    topics: [angles, symmetry]
    let: {fente: 34, reste: 180 - fente, moitié: reste / 2}
    vary: {fente: 24..44 step 2}
    text: >
      On rabat deux coins d'une feuille rectangulaire, selon les plis OA et OB. Le dessin n'est pas à l'échelle.
      Combien mesure l'angle AOB ?
    figure:
      kind: drawing
      height: 38
      points:
        {O: [0, 0], A: [-5, 4.2], B: [5, 3.25], C: [-0.87, 4.92], D: [2.03, 4.57], E: [-5, 0], F: [5, 0],
         G: [-5, 6], H: [5, 6]}
      polygons: [{points: O A C, shaded: true}, {points: O B D, shaded: true}]
      segments: [A G H B, {points: A E O F B, dashed: true}]
      names: A O B
      angles: [{points: D O C, label: "{fente}°"}]
      description: >
        Une feuille, avec O sur le bord du bas, A sur le bord gauche et B sur le bord droit. Les deux coins du bas sont
        rabattus selon OA et OB. Entre les deux rabats, il reste en O un angle de {fente}°.
    answer: 107
    unit: degrés
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Chaque rabat a le même angle en O que le vide qu'il a laissé.
    explanation: >
      Les deux rabats et les deux vides font ensemble 180° - {fente}° = {reste}°. Les rabats en prennent la moitié,
      soit {moitié}°. L'angle AOB mesure {moitié}° + {fente}° = {answer}°.
    proof:
      unknowns: {gauche: positive, droite: positive}
      given: [gauche + gauche + fente + droite + droite = 180]
      find: gauche + fente + droite
