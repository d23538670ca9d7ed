# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3225
    level: 3
    title: La caisse coincée
    picture: 📦
    strand: geometry
    family: leaning-square
    ages: [14, 16]
    difficulty: 2
    topics: [area, shapes]
    let: {a: 13, b: 29, x: 3.6, y: 5.4}
    vary: {a: 10..19, b: 21..43}
    keep: [2 * a < b < 2.5 * a, "sqrt(a) != floor(sqrt(a))"]
    text: >
      Trois carrés touchent le sol. Celui du milieu, penché, a un sommet commun avec chacun des deux autres.

      Quelle est son aire ?
    figure:
      kind: drawing
      height: 34
      points:
        A: [0, 0]
        B: [x, 0]
        C: [x, x]
        D: [0, x]
        P: [x + y, 0]
        E: [2 * x + y, 0]
        F: [2 * x + 2 * y, 0]
        G: [2 * x + 2 * y, y]
        H: [2 * x + y, y]
        Q: [2 * x, x + y]
      polygons:
        - {points: A B C D, label: "{a} m²"}
        - {points: E F G H, label: "{b} m²"}
        - {points: C P H Q, label: "?", shaded: true}
      segments: [A F]
      description: >
        Deux carrés de {a} m² et {b} m² sont posés sur le sol. Entre eux, un carré penché touche le sol par un sommet, et le
        coin supérieur de chacun par un autre.
    answer: 42
    unit: m²
    reward: {strength: 2}
    hint: Compare les deux triangles rectangles vides, sous le carré penché.
    explanation: >
      Les deux triangles vides ont la même hypoténuse et les mêmes angles, donc ils sont identiques. Leurs côtés de
      l'angle droit sont les côtés des deux carrés posés. Par Pythagore, l'aire est {a} + {b} = {answer} m².
    proof:
      # The leaning square's foot is g from the left square and d from the right one. Its two lower sides are equal and square.
      unknowns: {g: positive, d: positive}
      given: [g^2 + a = d^2 + b, g^2 * d^2 = a * b]
      find: g^2 + a
