# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1425
    level: 1
    title: Le ruban caché
    picture: 🎀
    strand: geometry
    family: boxes
    ages: [8, 9]
    difficulty: 1
    topics: [length, solids]
    let: {c: 6, long: 8 * c}
    vary: {c: 3..10}
    text: >
      Deux rubans font chacun un tour complet de ce cube. Ensemble, ils mesurent {long} cm.

      Quelle est la hauteur du cube ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [6, 0]
        C: [6, 6]
        D: [0, 6]
        E: [3, 8.4]
        F: [9, 8.4]
        G: [9, 2.4]
        H: [2.6, 0]
        I: [3.4, 0]
        J: [3.4, 6]
        K: [6.4, 8.4]
        L: [5.6, 8.4]
        M: [2.6, 6]
        N: [1.25, 7]
        O: [7.25, 7]
        P: [7.25, 1]
        Q: [7.75, 1.4]
        R: [7.75, 7.4]
        S: [1.75, 7.4]
      polygons: [A B C D, D C F E, B G F C, {points: H I J K L M, shaded: true}, {points: N O P Q R S, shaded: true}]
      lengths: [{points: A D, label: "?"}]
      description: Un cube. Deux rubans se croisent au milieu du dessus et descendent le long des faces.
    answer: 6
    unit: cm
    reward: {agility: 2}
    hint: Suis un seul ruban, même là où tu ne le vois pas.
    explanation: >
      Chaque ruban traverse 4 faces, dont le dessus et le dessous. Les deux rubans font donc 8 traversées, toutes aussi
      longues que la hauteur du cube. Elle mesure {long} ÷ 8 = {answer} cm.
    proof:
      unknowns: {côté: positive, premier: positive, second: positive}
      given: [premier = 4 * côté, second = 4 * côté, premier + second = long]
      find: côté

  - number: 1530
    level: 1
    title: Le bloc de dés
    picture: 🎲
    strand: geometry
    family: boxes
    ages: [10, 11]
    difficulty: 3
    topics: [solids, multiples]
    let: {a: 5, b: 3, c: 4, dessus: a * b, côté: b * c}
    vary: {a: 4..9, b: [3, 5, 7], c: 2..5}
    keep: ["gcd(a, c) = 1", "distinct(a, b, c)", a > c, answer <= 200]
    text: >
      Ce bloc est fait de dés pareils, plusieurs dans chaque sens. Sa couche du dessus a {dessus} dés, et celle de droite
      en a {côté}.

      Combien de dés a-t-il en tout ?
    figure:
      kind: drawing
      height: 20
      points: {A: [0, 0], B: [8, 0], C: [8, 5], D: [0, 5], E: [5, 8.5], F: [13, 8.5], G: [13, 3.5]}
      polygons: [A B C D, {points: D C F E, label: "{dessus}"}, {points: B G F C, label: "{côté}"}]
      description: Un bloc dont les dés ne sont pas dessinés. Le nombre {dessus} est écrit sur le dessus, et {côté} sur la face de droite.
    answer: 60
    unit: dés
    reward: {intelligence: 2, strength: 2}
    hint: Les deux couches ont une rangée en commun. Combien de dés peut-elle compter ?
    explanation: >
      La rangée commune aux deux couches tient un nombre exact de fois dans {dessus} et dans {côté}. Seuls 1 et {b} conviennent,
      et elle a plusieurs dés : c'est {b}. Le bloc a alors {côté} ÷ {b} = {c} étages de {dessus} dés, soit {answer} dés.
    proof:
      unknowns: {long: 2..99, profond: 2..99, haut: 2..99}
      given: [long * profond = dessus, profond * haut = côté]
      find: long * profond * haut
      firm: [long, profond, haut]
