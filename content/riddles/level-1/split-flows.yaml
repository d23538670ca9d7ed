# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1227
    level: 1
    title: Le toboggan à billes
    picture: 🔮
    strand: fractions
    family: split-flows
    ages: [8, 9]
    difficulty: 3
    topics: [fractions, multiplication]
    let: {k: 6, a: 2 * k, moitié: 4 * k, bas: 6 * k}
    vary: {k: 2..10}
    text: >
      À chaque rond vide, les billes se séparent en deux moitiés. {a} billes tombent dans le panier du haut.

      Combien dans celui du bas ?
    figure:
      kind: network
      nodes:
        S: {at: [0, 1.5], label: ""}
        A: {at: [2.3, 2.6], label: ""}
        B: {at: [3.6, 0.7], label: ""}
        X: {at: [6.5, 2.8], label: 🧺}
        Y: {at: [6.5, 1.4], label: 🧺}
        Z: {at: [6.5, 0], label: 🧺}
      edges: [{nodes: S A X, arrow: true}, {nodes: S B Y, arrow: true}, {nodes: A B Z, arrow: true}]
      description: >
        Trois ronds vides et trois paniers. Du rond de départ, une flèche va au rond du haut, et une autre au rond du
        bas. Du rond du haut, une flèche va au panier du haut, et une autre au rond du bas. Du rond du bas, une flèche
        va au panier du milieu, et une autre au panier du bas.
    answer: 18
    unit: billes
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: "Remonte les flèches : combien de billes sont passées par chaque rond ?"
    explanation: >
      Le rond du haut envoie {a} billes de chaque côté : il en a reçu {moitié}, et le premier rond en a envoyé autant à
      celui du bas. Celui-ci reçoit en tout {moitié} + {a} = {bas} billes, et en envoie la moitié : {answer}.
    proof:
      unknowns: {départ: real, haut: real, dessous: real}
      given:
        - haut = départ / 2
        - haut / 2 = a
        - dessous = départ / 2 + haut / 2
      find: dessous / 2

  - number: 1334
    level: 1
    title: La fourmilière
    picture: 🐜
    strand: arithmetic
    family: split-flows
    ages: [8, 10]
    difficulty: 1
    topics: [addition, space]
    let: {a: 20, b: 15, c: 30, d: 10}
    vary: {a: 10..40 step 5, b: 5..25 step 5, c: 10..40 step 5, d: 5..25 step 5}
    keep: ["distinct(a, b, c, d)", d < b + c]
    text: >
      Toutes les fourmis vont jusqu'à la fraise en suivant les flèches. On les a comptées sur quatre chemins.

      Combien de fourmis y a-t-il ?
    figure:
      kind: network
      nodes:
        S: {at: [0, 1.3], label: 🐜}
        P: {at: [1.8, 2.6], label: ""}
        Q: {at: [1.8, 0], label: ""}
        R: {at: [5.2, 2.6], label: ""}
        T: {at: [6.8, 0], label: 🍓}
      edges:
        - {nodes: S P, arrow: true}
        - {nodes: S Q, arrow: true}
        - {nodes: P Q, arrow: true, label: "{d}"}
        - {nodes: P R, arrow: true, label: "{a}"}
        - {nodes: Q R, arrow: true, label: "{b}"}
        - {nodes: Q T, arrow: true, label: "{c}"}
        - {nodes: R T, arrow: true}
      description: >
        Du départ, deux flèches sans nombre vont à un rond en haut et à un rond en bas. Du rond du haut, une flèche
        marquée {d} va au rond du bas, et une flèche marquée {a} à un troisième rond. Du rond du bas, une flèche marquée
        {b} va au troisième rond, et une flèche marquée {c} à la fraise. Du troisième rond, une flèche sans nombre va à
        la fraise.
    answer: 65
    unit: fourmis
    reward: {strength: 1}
    hint: Suis une fourmi du doigt. Peut-elle être comptée deux fois ?
    explanation: >
      Pour passer de gauche à droite, chaque fourmi prend un seul des trois chemins du milieu : {a} + {b} + {c} = {answer}.
      Les {d} fourmis qui descendent à gauche sont recomptées juste après : il ne faut pas les ajouter.
    proof:
      unknowns: {sp: positive, sq: positive, rt: positive}
      given:
        - sp = d + a
        - sq + d = b + c
        - a + b = rt
      find: sp + sq

  - number: 1643
    level: 1
    title: Le cactus et le poisson
    picture: 🌵
    strand: fractions
    family: split-flows
    ages: [10, 11]
    difficulty: 2
    topics: [fractions, multiplication]
    let: {k: 4, n: 6 * k, tiers: 2 * k}
    vary: {k: 3..12}
    text: >
      La source donne {n} litres. À chaque fourche, l'eau se partage en parts égales.

      Combien de litres arrivent au poisson ?
    figure:
      kind: network
      nodes:
        S: {at: [0, 1.5], label: "{n}"}
        A: {at: [2.2, 3], label: ""}
        B: {at: [3.2, 1.5], label: ""}
        C: {at: [1.7, 0], label: ""}
        D: {at: [5.4, 1.9], label: ""}
        E: {at: [5.4, 0], label: ""}
        X: {at: [7.6, 3], label: 🌵}
        L: {at: [7.6, 0.8], label: 🐟}
      edges:
        - {nodes: S A X, arrow: true}
        - {nodes: S B D L, arrow: true}
        - {nodes: S C E L, arrow: true}
        - {nodes: A D E, arrow: true}
        - {nodes: C B E, arrow: true}
      description: >
        De la source, marquée {n}, trois flèches vont à trois ronds : en haut, au milieu et en bas. Celui du haut mène
        au cactus et à un quatrième rond. Celui du milieu mène au quatrième et à un cinquième. Celui du bas mène à celui
        du milieu et au cinquième. Le quatrième mène au cinquième et au poisson. Le cinquième mène au poisson.
    answer: 20
    unit: L
    reward: {strength: 1, agility: 2}
    hint: Cherche plutôt l'eau qui n'arrive pas au poisson.
    explanation: >
      Le rond du haut reçoit le tiers de l'eau, {tiers} litres, et le cactus la moitié de cela : {k} litres. Tout le
      reste arrive au poisson : {n} - {k} = {answer} litres.
    proof:
      unknowns: {a: real, b: real, c: real, d: real, e: real}
      given:
        - a = n / 3
        - c = n / 3
        - b = n / 3 + c / 2
        - d = a / 2 + b / 2
        - e = c / 2 + b / 2 + d / 2
      find: d / 2 + e
