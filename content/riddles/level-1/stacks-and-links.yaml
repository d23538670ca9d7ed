# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1244
    level: 1
    title: Les verres empilés
    picture: 🥛
    strand: measure
    family: stacks-and-links
    ages: [8, 9]
    difficulty: 3
    topics: [length, patterns]
    let: {verre: 9, bord: 2, n: 6, deux: verre + bord, quatre: verre + 3 * bord, écart: 2 * bord, plus: n - 4}
    vary: {verre: 7..12, bord: 2..3, n: 6..8}
    text: >
      Tous les verres sont pareils.

      Quelle est la hauteur d'une pile de {n} verres ?
    figure:
      kind: drawing
      height: 32
      points:
        {A: [1, 0], B: [6, 0], C: [7, 9], D: [0, 9], E: [0.3, 9], F: [6.7, 9], G: [7, 11.4], H: [0, 11.4], I: [0, 0],
         a: [17, 0], b: [22, 0], c: [23, 9], d: [16, 9], e: [16.3, 9], f: [22.7, 9], g: [23, 11.4], h: [16, 11.4],
         i: [16.3, 11.4], j: [22.7, 11.4], k: [23, 13.8], l: [16, 13.8], m: [16.3, 13.8], n: [22.7, 13.8],
         o: [23, 16.2], p: [16, 16.2], q: [23, 0]}
      polygons: [A B C D, E F G H, a b c d, e f g h, i j k l, m n o p]
      lengths: [{points: I H, label: "{deux} cm"}, {points: q o, label: "{quatre} cm"}]
      labels: [{at: [3.5, -2], label: 2 verres}, {at: [19.5, -2], label: 4 verres}]
      description: >
        Deux piles de verres emboîtés. La pile de 2 verres mesure {deux} cm de haut, et celle de 4 verres {quatre} cm.
    answer: 19
    unit: cm
    reward: {intelligence: 2, agility: 2}
    hint: De combien la pile monte-t-elle quand on ajoute un verre ?
    explanation: >
      Deux verres de plus ajoutent {quatre} - {deux} = {écart} cm : chacun ne dépasse que de {bord} cm. Avec encore
      {plus} verres, la grande pile mesure {quatre} + {plus} × {bord} = {answer} cm.
    proof:
      unknowns: {premier: positive, dépasse: positive}
      given: [premier + dépasse = deux, premier + 3 * dépasse = quatre]
      find: premier + (n - 1) * dépasse

  - number: 1504
    level: 1
    title: La chaîne du pont-levis
    picture: ⛓️
    strand: measure
    family: stacks-and-links
    ages: [10, 11]
    difficulty: 3
    topics: [length, decimals]
    let: {d: 6, e: 0.5, n: 10, trou: d - 2 * e, trous: n * trou, bouts: 2 * e}
    vary: {d: 4..7, e: [0.5, 1], n: [8, 10, 12, 20]}
    keep: [d >= 6 * e]
    text: >
      Voici le début d'une chaîne de {n} anneaux, bien tendue. Chacun mesure {d} cm de bord à bord. Son métal a {e} cm
      d'épaisseur. Combien mesure la chaîne ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [6.4, 0], C: [12.8, 0], D: [-4, 0], E: [4, 0]}
      circles:
        - {center: A, radius: 4}
        - {center: A, radius: 3.2, hole: true}
        - {center: B, radius: 4}
        - {center: B, radius: 3.2, hole: true}
        - {center: C, radius: 4}
        - {center: C, radius: 3.2, hole: true}
      lengths: [{points: D E, label: "{d} cm"}]
      height: 30
      description: >
        Trois anneaux ronds en ligne, chacun passé dans le suivant. Le premier mesure {d} cm, d'un bord extérieur à
        l'autre.
    answer: 51
    unit: cm
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Regarde les trous des anneaux, plutôt que le métal.
    explanation: >
      Les trous se suivent bout à bout, et chacun mesure {d} - 2 × {e} = {trou} cm. Les {n} trous font {trous} cm. Avec
      le métal des deux bouts, la chaîne mesure {trous} + {bouts} = {answer} cm.
    proof:
      start: {anneaux: 1, bout: d}
      moves:
        - set: {anneaux: anneaux + 1, bout: bout - e - e + d}
      until: anneaux = n
      find: bout
