# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12052
    level: 2
    title: Les dents du dragon
    picture: 🦷
    strand: geometry
    family: half-the-rectangle
    ages: [12, 13]
    difficulty: 1
    topics: [area, shapes]
    let: {a: 14, b: 5, p: 0.2, q: 0.65, aire: a * b}
    vary: {a: 12..22 step 2, b: 5..9, p: [0.2, 0.25, 0.45], q: [0.65, 0.8]}
    keep: [b <= a / 2]
    text: >
      Trois dents triangulaires, de largeurs inconnues, sont dessinées dans ce rectangle.

      Quelle est l'aire coloriée ?
    figure:
      kind: drawing
      height: 30
      points:
        A: [0, 0]
        B: [a, 0]
        C: [a, b]
        D: [0, b]
        E: [p * a, 0]
        F: [q * a, 0]
        G: [0.14 * a, b]
        H: [0.52 * a, b]
        I: [0.74 * a, b]
      polygons: [A B C D, {points: A E G, shaded: true}, {points: E F H, shaded: true}, {points: F B I, shaded: true}]
      lengths: [{points: A B, label: "{a} cm"}, {points: B C, label: "{b} cm"}]
      description: >
        Un rectangle de {a} cm sur {b} cm. Les bases de trois triangles couvrent le côté du bas, et leurs pointes touchent
        celui du haut.
    answer: 35
    unit: cm²
    reward: {strength: 1}
    hint: Fais glisser les trois pointes jusqu'au même coin. Les aires changent-elles ?
    explanation: >
      Les dents ont la même hauteur, et leurs bases font ensemble {a} cm. Elles valent un seul triangle, la moitié du
      rectangle. L'aire est {aire} ÷ 2 = {answer} cm².
    proof:
      unknowns: {x: positive, y: positive, z: positive}
      given: [x + y + z = a]
      find: x * b / 2 + y * b / 2 + z * b / 2

  - number: 12057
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
    reward: {strength: 1}
    hint: Trace par le piquet les deux parallèles aux côtés du pré.
    explanation: >
      Les parallèles aux côtés font quatre rectangles, que les cordes coupent en deux. Le haut et le bas valent donc
      autant que la gauche et la droite, soit {moitié} m². Il reste {moitié} − {h} = {answer} m².
    proof:
      # Stretching one way and shrinking the other keeps every area, so the field may be 1 high.
      unknowns: {x: positive, long: positive, y: positive}
      given: [x / 2 = g, (long - x) / 2 = d, long * (1 - y) / 2 = h]
      find: long * y / 2
