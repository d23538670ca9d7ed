# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1223
    level: 1
    title: Le pansement du troll
    picture: 🩹
    strand: geometry
    family: overlapping-shapes
    ages: [8, 10]
    difficulty: 3
    topics: [length, shapes]
    let: {long: 9, p: 1.6, q: 4.6}
    vary: {long: 6..15, p: [1.6, 2.4, 5], q: [2, 4.6, 5.2]}
    text: >
      Le troll colle en croix deux bandes pareilles, de {long} cm de long.

      Combien mesure le tour de la croix ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [p, 0]
        B: [p + 2.4, 0]
        C: [p + 2.4, 9]
        D: [p, 9]
        E: [0, q]
        F: [9, q]
        G: [9, q + 2.4]
        H: [0, q + 2.4]
        I: [p, q]
        J: [p + 2.4, q]
        K: [p + 2.4, q + 2.4]
        L: [p, q + 2.4]
      polygons: [{points: A B J F G K C D L H E I, shaded: true}]
      segments: [{points: I J, dashed: true}, {points: K L, dashed: true}]
      description: Deux bandes rectangulaires pareilles se croisent à angle droit, pas en leur milieu.
    answer: 36
    unit: cm
    reward: {intelligence: 2, strength: 2}
    hint: Fais glisser les bords des creux vers l'extérieur. Quelle forme obtiens-tu ?
    explanation: >
      Dans chacun des quatre creux, fais glisser les deux bords vers l'extérieur : ils gardent leur longueur. Tu obtiens un
      carré de {long} cm de côté. Le tour mesure donc 4 × {long} = {answer} cm.
    proof:
      unknowns: {large: positive, nord: positive, sud: positive, est: positive, ouest: positive}
      given: [nord + large + sud = long, est + large + ouest = long]
      find: (2 * nord + large) + (2 * sud + large) + (2 * est + large) + (2 * ouest + large)

  - number: 1420
    level: 1
    title: Les planches du castor
    picture: 🦫
    strand: geometry
    family: overlapping-shapes
    ages: [8, 9]
    difficulty: 1
    topics: [length, addition]
    let: {a: 5, b: 9, c: 8, d: a + b - c, somme: a + b, e: somme / 4}
    vary: {a: 4..10, b: a + 3..15, c: 5..14}
    keep: ["distinct(a, b, c, d)", d >= 0.3 * somme, c >= 0.3 * somme, a >= 0.3 * somme, d != b - a]
    text: >
      Le castor croise deux planches pareilles. Les mesures sont en centimètres.

      Combien mesure le bout colorié ?
    figure:
      kind: drawing
      height: 33
      points:
        A: [-a, 0]
        B: [0, 0]
        C: [0, -d]
        D: [e, -d]
        E: [e, 0]
        F: [e + b, 0]
        G: [e + b, e]
        H: [e, e]
        I: [e, e + c]
        J: [0, e + c]
        K: [0, e]
        L: [-a, e]
      polygons: [A F G L, K H I J, {points: B C D E, shaded: true}]
      segments:
        - {points: B K, dashed: true}
        - {points: E H, dashed: true}
      lengths:
        - {points: L K, label: "{a}"}
        - {points: E F, label: "{b}"}
        - {points: H I, label: "{c}"}
        - {points: B C, label: "?"}
      description: >
        Deux planches se croisent à angle droit. L'une dépasse de {a} cm à gauche et de {b} cm à droite. L'autre dépasse
        de {c} cm en haut, et son bout du bas est colorié.
    answer: 6
    unit: cm
    reward: {strength: 1}
    hint: Enlève à chaque planche le carré du croisement. Compare ce qui reste.
    explanation: >
      Sans le carré du croisement, il reste la même longueur aux deux planches, soit {a} + {b} = {somme} cm. Le bout
      colorié mesure donc {somme} − {c} = {answer} cm.
    proof:
      unknowns: {long: positive, large: positive, bout: positive}
      given: [a + large + b = long, c + large + bout = long]
      find: bout

  - number: 1701
    level: 1
    title: Les tapis du génie
    picture: 🧞
    strand: geometry
    family: overlapping-shapes
    ages: [10, 11]
    difficulty: 3
    topics: [length, shapes]
    let: {a: 6, b: 5, t: 10, somme: 4 * a + 4 * b, ta: 4 * a, tb: 4 * b}
    vary: {a: 5..9, b: 4..a - 1, t: 6..16 step 2}
    keep: [1.5 * b <= t <= 2.2 * b]
    text: >
      Deux tapis carrés ont {a} m et {b} m de côté. Leur partie commune, coloriée, a un périmètre de {t} m.

      Quel est le périmètre de l'ensemble ?
    figure:
      kind: drawing
      height: 22
      points:
        A: [0, 0]
        B: [a, 0]
        C: [a, a]
        D: [0, a]
        E: [a - 0.2 * t, a - 0.3 * t]
        F: [a - 0.2 * t + b, a - 0.3 * t]
        G: [a - 0.2 * t + b, a - 0.3 * t + b]
        H: [a - 0.2 * t, a - 0.3 * t + b]
        I: [a, a - 0.3 * t]
        J: [a - 0.2 * t, a]
      polygons: [A B C D, E F G H, {points: E I C J, shaded: true}]
      description: Deux carrés se recouvrent par un coin. Leur partie commune est un rectangle.
    answer: 34
    unit: m
    reward: {intelligence: 2, strength: 2}
    hint: Repasse le tour des deux tapis. Quels traits ne sont pas sur le bord de l'ensemble ?
    explanation: >
      Les tours des deux tapis font {ta} + {tb} = {somme} m. Les traits en trop forment exactement le tour de la partie
      coloriée. Il reste {somme} − {t} = {answer} m.
    proof:
      unknowns: {x: positive, y: positive}
      given: [2 * (x + y) = t, x < b, y < b]
      find: a + (a - y) + (b - x) + b + b + (b - y) + (a - x) + a
