# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2341
    level: 2
    title: Le vitrail en morceaux
    picture: 🪟
    strand: geometry
    family: shared-fence
    ages: [12, 13]
    difficulty: 2
    topics: [length, area]
    let: {c: 8, coupes: 14, somme: 4 * c + 2 * coupes, tour: 4 * c, double: 2 * coupes}
    vary: {c: 5..12, coupes: 8..22}
    keep: [1.6 * c <= coupes <= 1.85 * c]
    text: >
      Une vitre carrée se brise en trois. Les fêlures mesurent {coupes} cm en tout. La somme des périmètres des trois
      morceaux est {somme} cm.

      Quelle était l'aire de la vitre ?
    figure:
      kind: drawing
      height: 22
      points:
        A: [0, 0]
        B: [10, 0]
        C: [10, 10]
        D: [0, 10]
        O: [5, 5]
        P: [0, 7]
        Q: [10, 8]
        R: [4, 0]
        S: [2.5, 5]
        T: [7, 7.5]
        U: [6, 2.5]
      polygons: [{points: A B C D, shaded: true}]
      segments: [O S P, O T Q, O U R]
      description: Un carré, et trois fêlures qui vont du centre jusqu'au bord.
    answer: 64
    unit: cm²
    reward: {intelligence: 2}
    hint: Dans la somme des périmètres, combien de fois chaque fêlure est-elle comptée ?
    explanation: >
      Chaque fêlure borde deux morceaux, donc elle compte deux fois. Le tour de la vitre mesure {somme} − {double} =
      {tour} cm. Son côté mesure {c} cm, et son aire {answer} cm².
    proof:
      # The cracks f, g and h, and each piece's share of the frame.
      unknowns: {côté: positive, f: positive, g: positive, h: positive, x: positive, y: positive, z: positive}
      given: [f + g + h = coupes, x + y + z = 4 * côté, (x + f + g) + (y + g + h) + (z + h + f) = somme]
      find: côté * côté
