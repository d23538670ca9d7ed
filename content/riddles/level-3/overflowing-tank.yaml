# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3248
    level: 3
    title: L'aquarium à cloison
    picture: 🐠
    strand: measure
    family: overflowing-tank
    ages: [14, 16]
    difficulty: 1
    topics: [data, mass, proportion]
    let:
      p: 2
      h: 4
      q: 6 - p
      k: 6 - h
      taille: if(h > 3, "haute", "basse")
      niveau: if(h > 3, "aux deux tiers", "au tiers")
      durée: if(p < q, "moins", "plus")
      côté: if(p < q, "étroit", "large")
      mur: replace(blank(6, 1), ".", "##")
      juste: above(blank(k, 1), part(mur, 1, 1, h, 1))
      faux: above(blank(h, 1), part(mur, 1, 1, k, 1))
      bon: beside(beside(blank(6, p), juste), blank(6, q))
      faux_1: mirror(bon)
      faux_2: beside(beside(blank(6, p), faux), blank(6, q))
      faux_3: mirror(faux_2)
    vary: {p: [1, 2, 4, 5], h: [2, 4]}
    text: >
      Un robinet régulier coule à gauche de la cloison noire. Voici la hauteur de l'eau de ce côté, jusqu'à ce que tout
      soit plein. Quel est l'aquarium ?
    figure:
      kind: drawing
      height: 20
      points: {O: [0, 0], X: [38, 0], Y: [0, 16], A: [p * h, 2.5 * h], B: [6 * h, 2.5 * h], C: [36, 15]}
      segments: [Y O X, O A B C]
      labels: [{at: [-8, 14], label: hauteur}, {at: [45, 1], label: temps}]
      description: >
        Un graphique de la hauteur selon le temps. La ligne monte {niveau} de sa hauteur finale, reste plate, puis monte
        plus doucement jusqu'en haut. La première montée dure {durée} longtemps que la partie plate.
    kind: choice
    choices:
      - {kind: grid, cells: "{faux_1}", lines: frame}
      - {kind: grid, cells: "{faux_2}", lines: frame}
      - {kind: grid, cells: "{bon}", lines: frame}
      - {kind: grid, cells: "{faux_3}", lines: frame}
    answer: C
    reward: {intelligence: 1}
    hint: Que se passe-t-il dans l'aquarium pendant que le graphique est plat ?
    explanation: >
      Pendant le palier, l'eau déborde et remplit le côté droit. Il est {niveau} de la hauteur : la cloison est
      {taille}. La première montée dure {durée} longtemps que le palier : le côté gauche est le plus {côté}. C'est
      l'aquarium {answer}.
    proof:
      # On the graph, the level stops at height h, from time p * h to time 6 * h.
      given:
        - cells(choice, "##") = h
        - (column_of(part(choice, 6, 1, 1, 7), "##") - 1) * cells(choice, "##") = p * h
      find: choice
