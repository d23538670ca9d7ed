# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 317
    level: 3
    title: Le jardin des fées
    picture: 🌷
    strand: geometry
    family: four-rectangles
    ages: [14, 16]
    difficulty: 1
    topics: [area, proportion]
    let: {g: 2, d: 3, h: 7, b: 9, hg: g * h, hd: d * h, bg: g * b, rapport: d / g}
    vary: {g: 2..4, d: g + 1..2 * g - 1, h: 4..8, b: h + 1..12}
    keep: ["gcd(g, d) = 1", hd != bg]
    text: >
      Ce jardin est fait de quatre rectangles. Le dessin n'est pas à l'échelle.

      Quelle est l'aire qui manque ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [5, 0], C: [12, 0], D: [0, 3], E: [5, 3], F: [12, 3], G: [0, 5.2], H: [5, 5.2], I: [12, 5.2]}
      polygons:
        - {points: D E H G, label: "{hg} m²"}
        - {points: E F I H, label: "{hd} m²"}
        - {points: A B E D, label: "{bg} m²"}
        - {points: B C F E, label: "?", shaded: true}
    answer: 27
    unit: m²
    reward: {strength: 1}
    hint: Par combien multiplie-t-on l'aire en passant de gauche à droite ?
    explanation: >
      Deux rectangles de même hauteur ont des aires proportionnelles à leurs largeurs.
      En haut, on passe de {hg} à {hd} en multipliant par {rapport:fraction}.
      En bas aussi : {bg} × {rapport:fraction} = {answer} m².
    proof:
      unknowns: {gauche: positive, droite: positive, haut: positive, bas: positive}
      given:
        - gauche * haut = hg
        - droite * haut = hd
        - gauche * bas = bg
      find: droite * bas

  - number: 328
    level: 3
    title: Les enclos des licornes
    picture: 🦄
    strand: geometry
    family: four-rectangles
    ages: [14, 16]
    difficulty: 2
    topics: [area, proportion]
    let: {g: 7, d: 13, h: 5, b: 9, hg: 2 * (g + h), hd: 2 * (d + h), bg: 2 * (g + b), bd: 2 * (d + b)}
    vary: {g: 6..10, d: g + 3..17, h: 3..6, b: h + 2..11}
    keep: [hd != bg]
    text: >
      Ce pré est fait de quatre rectangles. Le dessin donne le périmètre de deux d'entre eux.

      Quel est le périmètre du pré ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [4.5, 0], C: [12, 0], D: [0, 3], E: [4.5, 3], F: [12, 3], G: [0, 5], H: [4.5, 5], I: [12, 5]}
      polygons:
        - {points: D E H G, label: "{hg} m", shaded: true}
        - E F I H
        - A B E D
        - {points: B C F E, label: "{bd} m", shaded: true}
    answer: 68
    unit: m
    reward: {intelligence: 1, strength: 1}
    hint: Fais glisser vers le bord du pré les côtés qui sont à l'intérieur.
    explanation: >
      Les côtés horizontaux des deux enclos, mis bout à bout, font deux fois la longueur du pré.
      Leurs côtés verticaux font deux fois sa largeur. Le périmètre du pré est donc {hg} + {bd} = {answer} m.
    proof:
      unknowns: {gauche: positive, droite: positive, haut: positive, bas: positive}
      given:
        - 2 * (gauche + haut) = hg
        - 2 * (droite + bas) = bd
      find: 2 * (gauche + droite + haut + bas)

  - number: 338
    level: 3
    title: Les neuf salles
    picture: 🏰
    strand: geometry
    family: four-rectangles
    ages: [14, 16]
    difficulty: 3
    topics: [area, proportion]
    let:
      x1: 4
      x2: 6
      x3: 9
      y1: 3
      y2: 4
      y3: 5
      a: x1 * y1
      b: x2 * y1
      c: x2 * y2
      d: x3 * y2
      e: x3 * y3
      m: x2 * y3
      r1: x2 / x3
      r2: x1 / x2
    vary: {x1: 3..6, x2: x1 + 1..8, x3: x2 + 1..10, y1: 2..5, y2: 3..6, y3: 4..7}
    keep: [y1 < y2 < y3, "distinct(a, b, c, d, e, x1 * y3)"]
    text: >
      Ce plan de neuf salles rectangulaires n'est pas à l'échelle.

      Quelle est l'aire de la salle du coin, en bas à gauche ?
    figure:
      kind: drawing
      points:
        A: [0, 0]
        B: [4, 0]
        C: [8.5, 0]
        D: [14, 0]
        E: [0, 2.5]
        F: [4, 2.5]
        G: [8.5, 2.5]
        H: [14, 2.5]
        I: [0, 4.7]
        J: [4, 4.7]
        K: [8.5, 4.7]
        L: [14, 4.7]
        M: [0, 6.6]
        N: [4, 6.6]
        O: [8.5, 6.6]
        P: [14, 6.6]
      polygons:
        - A D P M
        - {points: I J N M, label: "{a} m²"}
        - {points: J K O N, label: "{b} m²"}
        - {points: F G K J, label: "{c} m²"}
        - {points: G H L K, label: "{d} m²"}
        - {points: C D H G, label: "{e} m²"}
        - {points: A B F E, label: "?", shaded: true}
    answer: 20
    unit: m²
    reward: {intelligence: 2, strength: 2}
    hint: D'une colonne à sa voisine, l'aire est multipliée par le même nombre dans chaque rangée.
    explanation: >
      De la colonne de droite à celle du milieu, on multiplie par {r1:fraction}, comme de {d} à {c} : en bas au milieu, il y a donc {m} m².
      Du milieu à la gauche, on multiplie par {r2:fraction}, comme de {b} à {a}.
      La salle mesure {m} × {r2:fraction} = {answer} m².
    proof:
      # Stretching one way and shrinking the other keeps every area, so the left column may be 1 wide.
      unknowns: {milieu: positive, droite: positive, haut: positive, centre: positive, bas: positive}
      given:
        - 1 * haut = a
        - milieu * haut = b
        - milieu * centre = c
        - droite * centre = d
        - droite * bas = e
      find: 1 * bas
