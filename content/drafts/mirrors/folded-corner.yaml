# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11053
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
    answer: 30
    unit: cm
    reward: {strength: 1}
    hint: >
      Le triangle rabattu a deux côtés égaux. Où retrouves-tu la hauteur du rectangle blanc ?
    explanation: >
      Grâce au pli, la hauteur du rectangle blanc est égale à la base du triangle. Sa hauteur et sa largeur font donc {l}
      cm ensemble. Son périmètre est 2 × {l} = {answer} cm.
    proof:
      unknowns: {hauteur: positive, rabat: positive, largeur: positive}
      given: [rabat = hauteur, rabat + largeur = l]
      find: 2 * (hauteur + largeur)

  - number: 11054
    level: 2
    title: Le parchemin plié
    picture: 📃
    strand: geometry
    family: folded-corner
    ages: [12, 14]
    difficulty: 2
    topics: [length, symmetry]
    let:
      i: 1
      e: cell("6 9 12 5 8 12 15 16 18", 1, i)
      h: cell("8 12 16 12 15 9 20 12 24", 1, i)
      l: sqrt(e * e + h * h)
      y: (h * h - (l - e) ^ 2) / (2 * h)
      grand: e + h + l
      tour: 2 * (l + h)
    vary: {i: 1..9}
    text: >
      On plie ce rectangle de {l} cm sur {h} cm : un coin tombe sur le bord du bas. Le grand triangle blanc a un périmètre
      de {grand} cm.

      Quel est le périmètre du petit ?
    figure:
      kind: drawing
      height: 28
      points: {A: [0, 0], B: [l, 0], C: [l, h], D: [0, h], E: [e, 0], F: [l, y]}
      polygons: [{points: D E F, shaded: true}, A D E, E B F]
      segments: [{points: D C F, dashed: true}]
    answer: 12
    unit: cm
    reward: {strength: 1}
    hint: >
      Déplie la feuille. Où vont les côtés des deux triangles blancs ?
    explanation: >
      Une fois la feuille dépliée, les six côtés des triangles blancs forment exactement le tour du rectangle, soit {tour}
      cm. Le petit a donc un périmètre de {tour} - {grand} = {answer} cm.
    proof:
      unknowns: {gauche: positive, droite: positive, bas: positive, rabat: positive}
      given: [gauche + droite = l, bas + rabat = h, gauche + h + l = grand]
      find: droite + bas + rabat

  - number: 11055
    level: 3
    title: Le pli du messager
    picture: ✉️
    strand: geometry
    family: folded-corner
    ages: [14, 17]
    difficulty: 2
    topics: [length, algebra]
    let:
      i: 1
      e: cell("6 12 18 24 24 30 15 9", 1, i)
      h: cell("8 16 24 32 18 40 20 12", 1, i)
      l: sqrt(e * e + h * h)
      r: l - e
      y: (h * h - r * r) / (2 * h)
    vary: {i: 1..8}
    text: >
      On plie cette feuille rectangulaire : un coin tombe exactement sur le bord du bas.

      Combien mesure le côté vertical du petit triangle blanc ?
    figure:
      kind: drawing
      height: 42
      points: {A: [0, 0], B: [l, 0], C: [l, h], D: [0, h], E: [e, 0], F: [l, y]}
      polygons: [{points: D E F, shaded: true}, A D E, E B F]
      segments: [{points: D C F, dashed: true}, {points: B F, label: "?"}]
      lengths: [{points: A B, label: "{l} cm"}, {points: A D, label: "{h} cm"}]
    answer: 3
    unit: cm
    reward: {strength: 1}
    hint: >
      Le pli déplace deux longueurs sans les changer. Retrouve-les dans les triangles blancs.
    explanation: >
      Le grand triangle blanc a pour hypoténuse {l} cm, donc sa base mesure {e} cm, et celle du petit {r} cm. L'hypoténuse
      du petit est le reste du côté de droite : x² + {r}² = ({h} − x)², d'où x = {answer}.
    proof:
      unknowns: {gauche: positive, x: positive}
      given: [gauche ^ 2 + h ^ 2 = l ^ 2, (l - gauche) ^ 2 + x ^ 2 = (h - x) ^ 2]
      find: x
