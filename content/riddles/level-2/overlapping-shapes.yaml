# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2228
    level: 2
    title: Les carrés emmêlés
    picture: 🌓
    strand: geometry
    family: overlapping-shapes
    ages: [12, 13]
    difficulty: 1
    topics: [area, algebra]
    let: {a: 7, b: 5, aa: a * a, bb: b * b}
    vary: {a: 6..11, b: a - 3..a - 1}
    keep: [b >= 4]
    text: >
      Deux carrés de {a} cm et {b} cm de côté se chevauchent.

      De combien l'aire de la zone A dépasse-t-elle celle de la zone B ?
    figure:
      kind: drawing
      height: 26
      points:
        C: [0, 0]
        D: [7, 0]
        E: [7, 7]
        F: [0, 7]
        G: [4.5, 3]
        H: [8.5, 0]
        I: [11.5, 4]
        J: [7.5, 7]
        K: [7, 1.125]
        L: [7, 19 / 3]
      polygons: [{points: C D K G L E F, shaded: true}, {points: K H I J L, shaded: true}]
      labels: [{label: A, at: [2.4, 3.5]}, {label: B, at: [9, 3.6]}]
      description: >
        Deux carrés se chevauchent. Leur partie commune est blanche. A est le reste du grand carré, et B le reste du petit.
    answer: 24
    unit: cm²
    reward: {agility: 1}
    hint: Ajoute la partie blanche à chacune des deux zones. L'écart change-t-il ?
    explanation: >
      Les deux carrés perdent la même partie blanche, donc leur écart ne change pas. Il vaut {aa} − {bb} = {answer} cm².
    proof:
      unknowns: {commun: positive, zone_a: positive, zone_b: positive}
      given: [zone_a + commun = a * a, zone_b + commun = b * b]
      find: zone_a - zone_b

  - number: 2337
    level: 2
    title: Le tapis de travers
    picture: 🧶
    strand: geometry
    family: overlapping-shapes
    ages: [12, 13]
    difficulty: 2
    topics: [area, shapes]
    let: {a: 8, b: 5, aire: a * b, moitié: aire / 2, k: aire / (a * a + b * b)}
    vary: {a: 6..12, b: 4..7}
    keep: [aire mod 2 = 0, 1.4 * b <= a <= 2 * b]
    text: >
      Deux tapis rectangulaires se chevauchent. Un côté du tapis penché est une diagonale de l'autre. Le côté opposé passe
      par un coin.

      Quelle aire du sol est couverte ?
    figure:
      kind: drawing
      height: 32
      points: {A: [0, 0], B: [a, 0], C: [a, b], D: [0, b], E: [-k * b, k * a], F: [a - k * b, b + k * a]}
      polygons: [A B C D, A C F E]
      lengths: [{points: A B, label: "{a} m"}, {points: B C, label: "{b} m"}]
      dots: D
      description: >
        Un rectangle de {a} m sur {b} m. Sa diagonale est un côté d'un rectangle penché, dont le côté opposé passe par un
        troisième sommet du premier.
    answer: 60
    unit: m²
    reward: {intelligence: 2}
    hint: Regarde le triangle commun. Quelle part de chaque tapis représente-t-il ?
    explanation: >
      Le triangle commun est la moitié du tapis droit, soit {moitié} m². C'est aussi la moitié du tapis penché, dont il a la
      base et la hauteur. Chaque tapis dépasse donc de {moitié} m², et 3 × {moitié} = {answer} m².
    proof:
      # The leaning rug's width is the common triangle's height over the diagonal.
      unknowns: {diagonale: positive, largeur: positive, commun: positive}
      given: [diagonale^2 = a^2 + b^2, commun = a * b / 2, commun = diagonale * largeur / 2]
      find: a * b + diagonale * largeur - commun
