# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2244
    level: 2
    title: Le carré cloué
    picture: 📌
    strand: geometry
    family: half-turn-area
    ages: [12, 14]
    difficulty: 2
    topics: [area, symmetry]
    let: {c: 8, plus: 1, d: c + plus, m: c / 2, aire: c * c}
    vary: {c: 6..20 step 2, plus: 1..3}
    keep: [4 * plus <= c]
    text: >
      Un carré de {d} cm de côté est cloué, par un coin, au centre d'un carré de {c} cm de côté.

      Quelle est l'aire de leur partie commune ?
    figure:
      kind: drawing
      height: 36
      points: {A: [-m, -m], B: [m, -m], C: [m, m], D: [-m, m], O: [0, 0], P: [m, -m * 5 / 12], Q: [m * 5 / 12, m],
        E: [d * 12 / 13, -d * 5 / 13], F: [d * 17 / 13, d * 7 / 13], G: [d * 5 / 13, d * 12 / 13]}
      polygons: [{points: O P C Q, shaded: true}, A B C D, O E F G]
      dots: O
      description: >
        Un carré, et un carré plus grand, penché, dont un coin est au centre du premier. Leur partie commune est
        coloriée : elle a quatre côtés, et contient un coin du petit carré.
    answer: 16
    unit: cm²
    reward: {strength: 1, agility: 1}
    hint: >
      Prolonge les deux côtés qui partent du clou.
    explanation: >
      En prolongeant les deux côtés qui partent du clou, on coupe le petit carré en quatre morceaux, qui s'échangent par
      un quart de tour. La partie commune en est un : {aire} ÷ 4 = {answer} cm².
    proof:
      # The two sides of the right angle leave the small square at these distances from its corner.
      unknowns: {u: real, v: real}
      given: [d ^ 2 >= 2 * m ^ 2, 0 <= u <= c, m * (m - v) + (m - u) * m = 0]
      find: u * m / 2 + v * m / 2

  - number: 2331
    level: 2
    title: Le champ des sorcières
    picture: 🧹
    strand: geometry
    family: half-turn-area
    ages: [12, 13]
    difficulty: 1
    topics: [area, symmetry]
    let: {l: 12, h: 8, p: 8, y: 5, connue: (l - p) * h / 4 + (h - y) * l / 4, tout: l * h, moitié: tout / 2}
    vary: {l: [12, 16], h: [8, 10], p: l / 2 + 1..l - 3, y: 2..h / 2 + 1}
    keep: [connue mod 1 = 0, abs(answer - connue) > 5, 2 * y != h]
    text: >
      Deux chemins tout droits se croisent au centre de ce champ rectangulaire.

      Quelle est l'aire de la partie coloriée ?
    figure:
      kind: drawing
      height: 42
      points: {A: [0, 0], B: [l, 0], C: [l, h], D: [0, h], O: [l / 2, h / 2], P: [p, h], Q: [l - p, 0], R: [l, y], S: [0, h - y]}
      polygons: [A B C D, {points: O P C R, label: "{connue} m²"}, {points: O R B Q, shaded: true}]
      segments: [P Q, R S]
      dots: O
      lengths: [{points: A B, label: "{l} m"}, {points: A D, label: "{h} m"}]
      description: >
        Un rectangle de {l} m sur {h} m. Deux chemins obliques passent par son centre : l'un va du haut au bas, l'autre
        de la gauche à la droite. Des quatre parties, celle du coin en haut à droite mesure {connue} m². Celle du coin
        en bas à droite est coloriée.
    answer: 31
    unit: m²
    reward: {strength: 1}
    hint: >
      Oublie un des chemins. Comment l'autre partage-t-il le champ ?
    explanation: >
      Une droite qui passe par le centre coupe le rectangle en deux parts égales, qui s'échangent par un demi-tour.
      Chacune mesure {tout} ÷ 2 = {moitié} m². La partie coloriée mesure {moitié} - {connue} = {answer} m².
    proof:
      unknowns: {haut: positive, droite: positive}
      given: [haut < l, droite < h, haut * h / 4 + droite * l / 4 = connue]
      find: (l - haut) * h / 4 + (h - droite) * l / 4
