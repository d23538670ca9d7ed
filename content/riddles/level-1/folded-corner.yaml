# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1505
    level: 1
    title: Le coin rabattu
    picture: 📄
    strand: geometry
    family: folded-corner
    ages: [10, 12]
    difficulty: 3
    topics: [length, symmetry]
    let: {l: 15, h: 10}
    vary: {l: 13..30, h: 9..20}
    keep: [1.3 * h <= l <= 1.6 * h]
    text: >
      On rabat un coin de cette feuille rectangulaire sur le bord du bas.

      Quel est le périmètre du rectangle blanc ?
    figure:
      kind: drawing
      height: 36
      points: {A: [0, 0], B: [l, 0], C: [l, h], D: [0, h], E: [h, h], F: [h, 0]}
      polygons: [{points: A F E, shaded: true}, F B C E]
      segments: [{points: A D E, dashed: true}]
      lengths: [{points: A B, label: "{l} cm"}]
      description: >
        Une feuille dont le bord du bas mesure {l} cm. Le pli part du coin en bas à gauche, et le coin en haut à gauche
        est rabattu sur le bord du bas. Le rabat est un triangle colorié. À sa droite, il reste un rectangle blanc.
    answer: 30
    unit: cm
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Le triangle rabattu a deux côtés égaux. Où retrouves-tu la hauteur du rectangle blanc ?
    explanation: >
      Grâce au pli, la hauteur du rectangle blanc est égale à la base du triangle. Sa hauteur et sa largeur font donc {l}
      cm ensemble. Son périmètre est 2 × {l} = {answer} cm.
    proof:
      unknowns: {hauteur: positive, rabat: positive, largeur: positive}
      given: [rabat = hauteur, rabat + largeur = l]
      find: 2 * (hauteur + largeur)
