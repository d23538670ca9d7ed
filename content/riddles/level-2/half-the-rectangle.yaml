# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2232
    level: 2
    title: Les dents du dragon
    picture: 🦷
    strand: geometry
    family: half-the-rectangle
    ages: [12, 13]
    difficulty: 1
    topics: [area, shapes]
    let: {a: 16, b: 7, g: 4, r: a - g, aire: r * b, x: 0.4 * r, y: x + g, z: y + 0.25 * r}
    vary: {a: 15..22, b: 6..9, g: 3..5}
    keep: [r mod 2 = 0, b <= a / 2]
    text: >
      Dans ce rectangle, les dents du haut et du bas se touchent par la pointe. Deux dents qui se touchent ont la même
      largeur.

      Quelle est l'aire coloriée ?
    figure:
      kind: drawing
      height: 36
      points:
        A: [0, 0]
        B: [a, 0]
        C: [a, b]
        D: [0, b]
        E: [x, 0]
        F: [y, 0]
        G: [z, 0]
        H: [x, b]
        I: [y, b]
        J: [z, b]
        P: [0.45 * x, 0.3 * b]
        Q: [(y + z) / 2, 0.7 * b]
        R: [(z + a) / 2, 0.42 * b]
      polygons:
        - A B C D
        - {points: A E P, shaded: true}
        - {points: D H P, shaded: true}
        - {points: F G Q, shaded: true}
        - {points: I J Q, shaded: true}
        - {points: G B R, shaded: true}
        - {points: J C R, shaded: true}
      lengths: [{points: A B, label: "{a} cm"}, {points: B C, label: "{b} cm"}, {points: H I, label: "{g} cm"}]
      description: >
        Un rectangle de {a} cm sur {b} cm. Trois paires de triangles se touchent par la pointe, à des hauteurs différentes.
        Leurs bases couvrent le haut et le bas, sauf un trou de {g} cm.
    answer: 42
    unit: cm²
    reward: {strength: 1}
    hint: Encadre deux dents qui se touchent. Quelle part de ce cadre occupent-elles ?
    explanation: >
      Deux dents qui se touchent remplissent la moitié de leur bande verticale, où que soit leur pointe. Sans le trou, les
      bandes font {r} cm sur {b} cm. L'aire est {aire} ÷ 2 = {answer} cm².
    proof:
      # Each pair has its width, and its lower tooth's height.
      unknowns: {u: positive, v: positive, w: positive, i: positive, j: positive, k: positive}
      given: [u + g + v + w = a]
      find: (u * i + u * (b - i) + v * j + v * (b - j) + w * k + w * (b - k)) / 2

  - number: 2411
    level: 2
    title: Le piquet mal planté
    picture: 🐄
    strand: geometry
    family: half-the-rectangle
    ages: [12, 13]
    difficulty: 2
    topics: [area, algebra]
    let: {g: 11, d: 19, h: 8, moitié: g + d, b: moitié - h}
    vary: {g: 7..14, d: g + 5..24, h: 6..13}
    keep: [h != g, h < 0.38 * moitié, h > 0.26 * moitié, g > 0.3 * moitié]
    text: >
      Quatre cordes relient un piquet aux coins de ce pré rectangulaire. On connaît l'aire de trois parcelles, en m².

      Quelle est l'aire de la quatrième ?
    figure:
      kind: drawing
      height: 28
      points: {A: [0, 0], B: [16, 0], C: [16, 9], D: [0, 9], O: [16 * g / moitié, 9 * b / moitié]}
      polygons:
        - {points: A O D, label: "{g}"}
        - {points: B C O, label: "{d}"}
        - {points: C D O, label: "{h}"}
        - {points: A B O, label: "?", shaded: true}
      description: >
        Un rectangle partagé en quatre triangles. Celui de gauche mesure {g}, celui de droite {d}, celui du haut {h}. On
        cherche celui du bas.
    answer: 22
    unit: m²
    reward: {strength: 1, agility: 1}
    hint: Trace par le piquet les deux parallèles aux côtés du pré.
    explanation: >
      Les parallèles aux côtés font quatre rectangles, que les cordes coupent en deux. Le haut et le bas valent donc
      autant que la gauche et la droite, soit {moitié} m². Il reste {moitié} − {h} = {answer} m².
    proof:
      # Stretching one way and shrinking the other keeps every area, so the field may be 1 high.
      unknowns: {x: positive, long: positive, y: positive}
      given: [x / 2 = g, (long - x) / 2 = d, long * (1 - y) / 2 = h]
      find: long * y / 2
