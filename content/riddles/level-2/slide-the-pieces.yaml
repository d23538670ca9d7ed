# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2203
    level: 2
    title: Le ruisseau en zigzag
    picture: 🌾
    strand: geometry
    family: slide-the-pieces
    ages: [12, 13]
    difficulty: 1
    topics: [area]
    let: {a: 17, b: 10, w: 3, reste: a - w, p: 5}
    vary: {a: 14..22, b: 8..11, w: 2..3, p: 4..6}
    text: >
      Un ruisseau traverse ce champ rectangulaire. Mesuré de gauche à droite, il a partout {w} m de large.

      Quelle est l'aire coloriée ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [a, 0]
        C: [a, b]
        D: [0, b]
        E: [p, 0]
        F: [p + 4, 0.3 * b]
        G: [p - 1, 0.65 * b]
        H: [p + 2, b]
        I: [p + w, 0]
        J: [p + w + 4, 0.3 * b]
        K: [p + w - 1, 0.65 * b]
        L: [p + w + 2, b]
      polygons: [A B C D, {points: A E F G H D, shaded: true}, {points: I B C L K J, shaded: true}]
      lengths: [{points: A B, label: "{a} m"}, {points: B C, label: "{b} m"}]
      description: Un rectangle de {a} m sur {b} m, colorié sauf un ruisseau en zigzag, qui va d'un grand côté à l'autre.
    answer: 140
    unit: m²
    reward: {agility: 1}
    hint: Pousse les deux morceaux du champ l'un contre l'autre.
    explanation: >
      En glissant de {w} m, les deux morceaux s'emboîtent. Ils forment un rectangle de {reste} m sur {b} m, soit {answer}
      m².
    proof:
      # The stream is three parallelograms, of any heights.
      unknowns: {x: positive, y: positive, z: positive}
      given: [x + y + z = b]
      find: a * b - w * x - w * y - w * z
