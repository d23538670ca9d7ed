# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2425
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
      description: >
        Un rectangle plié. Le pli va du coin en haut à gauche jusqu'au bord droit, et le coin en haut à droite tombe sur
        le bord du bas. Le rabat colorié laisse deux triangles blancs : un grand à gauche, un petit à droite.
    answer: 12
    unit: cm
    reward: {intelligence: 1, strength: 2}
    hint: >
      Déplie la feuille. Où vont les côtés des deux triangles blancs ?
    explanation: >
      Une fois la feuille dépliée, les six côtés des triangles blancs forment exactement le tour du rectangle, soit {tour}
      cm. Le petit a donc un périmètre de {tour} - {grand} = {answer} cm.
    proof:
      unknowns: {gauche: positive, droite: positive, bas: positive, rabat: positive}
      given: [gauche + droite = l, bas + rabat = h, gauche + h + l = grand]
      find: droite + bas + rabat
