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
    let: {a: 25, b: 30, c: 35, entrées: a + b, x: entrées - c}
    vary: {a: 10..40 step 5, b: 10..40 step 5, c: 5..35 step 5}
    keep:
      - distinct(a, b, c, x) and x > 0
    text: >
      Les fourmis suivent les flèches, sans s'arrêter. On les a comptées aux deux entrées et à une sortie.

      Combien prennent l'autre sortie ?
    figure:
      kind: network
      nodes:
        A: {at: [0, 2], label: "{a}"}
        B: {at: [0, 0], label: "{b}"}
        P: {at: [2, 2], label: ""}
        Q: {at: [2, 0], label: ""}
        R: {at: [4.5, 2], label: ""}
        S: {at: [4.5, 0], label: ""}
        C: {at: [6.5, 2], label: "{c}"}
        D: {at: [6.5, 0], label: "?"}
      edges: [{nodes: A P R C, arrow: true}, {nodes: B Q S D, arrow: true}, {nodes: P Q R S, arrow: true}]
    answer: 20
    unit: fourmis
    reward: {strength: 1}
    hint: As-tu besoin de savoir ce qui se passe au milieu ?
    explanation: >
      Peu importe leur chemin : toutes les fourmis qui entrent ressortent. Il en entre {a} + {b} = {entrées}, donc
      {entrées} - {c} = {answer} prennent l'autre sortie.
    proof:
      unknowns: {pr: real, pq: real, qr: real, qs: real, rs: real, sortie: real}
      given:
        - a = pr + pq
        - b + pq = qr + qs
        - pr + qr = rs + c
        - qs + rs = sortie
      find: sortie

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
