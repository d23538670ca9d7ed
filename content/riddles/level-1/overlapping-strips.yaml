# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1333
    level: 1
    title: Les portes du placard
    picture: 🚪
    strand: measure
    family: overlapping-strips
    ages: [8, 9]
    difficulty: 2
    topics: [length]
    let: {e: 3, g: 5, d: 8, un: e + g}
    vary: {e: 2..4, g: 5..9, d: 5..9}
    keep: [g != d]
    text: >
      Voici deux portes qui glissent, vues de dessus. On les ouvre un peu. Sur quelle longueur sont-elles alors l'une
      devant l'autre ?
    figure:
      kind: drawing
      height: 38
      points:
        {A: [0, 14], B: [28, 14], C: [28, 16], D: [0, 16], E: [24, 11.5], F: [52, 11.5], G: [52, 13.5], H: [24, 13.5],
         I: [24, 16], J: [0, 17], K: [0, 10.5], L: [52, 17], M: [52, 10.5],
         a: [g + 2, 2.5], b: [g + 30, 2.5], c: [g + 30, 4.5], d: [g + 2, 4.5], e: [22 - d, 0], f: [50 - d, 0],
         g: [50 - d, 2], h: [22 - d, 2], j: [0, 5.5], k: [0, 0], l: [52, 5.5], m: [52, 0], p: [g + 2, 0], q: [g + 30, 0]}
      polygons: [{points: A B C D, shaded: true}, E F G H, {points: a b c d, shaded: true}, e f g h]
      segments: [J K, L M, j k, l m, {points: I H, dashed: true}, {points: a p, dashed: true}, {points: b q, dashed: true}]
      lengths:
        - {points: I C, label: "{e} cm"}
        - {points: k p, label: "{g} cm"}
        - {points: e q, label: "?"}
        - {points: f m, label: "{d} cm"}
      labels: [{at: [9, 19.5], label: Fermées}, {at: [26, 7.5], label: Ouvertes}]
      description: >
        Deux portes glissent entre deux murs. Fermées, chacune touche un mur, et elles sont l'une devant l'autre sur
        {e} cm. Ouvertes, celle de gauche est à {g} cm de son mur, et celle de droite à {d} cm du sien.
    answer: 16
    unit: cm
    reward: {intelligence: 1, agility: 1}
    hint: Fais glisser une seule porte à la fois. Que fait son autre bout ?
    explanation: >
      Ce qui s'ouvre au bord se retrouve au milieu. La porte de gauche avance de {g} cm devant l'autre, et celle de
      droite de {d} cm : {e} + {g} + {d} = {answer} cm. Leur largeur ne sert à rien.
    proof:
      unknowns: {placard: positive, gauche: positive, droite: positive}
      given: [gauche - (placard - droite) = e]
      find: (g + gauche) - (placard - d - droite)
