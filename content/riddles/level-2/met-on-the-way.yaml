# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2217
    level: 2
    title: Rendez-vous de crabes
    picture: 🦀
    strand: measure
    family: met-on-the-way
    ages: [12, 13]
    difficulty: 1
    topics: [speed, length]
    let: {d: 937, a: 7, b: 4, t: 3, deux: a + b}
    vary: {d: [739, 853, 937, 971], a: 6..9, b: 3..5, t: 2..5}
    text: >
      Deux crabes partent en même temps l'un vers l'autre. Quelle distance les sépare {t} secondes avant leur rencontre
      ?
    figure:
      kind: drawing
      points: {A: [0, 0], B: [50, 0], C: [4, 4], D: [13, 4], E: [11.5, 5], F: [11.5, 3], G: [46, 4], H: [40, 4], I: [41.5, 5],
        J: [41.5, 3]}
      segments: [A B, C D, E D F, G H, I H J]
      lengths: [{points: A B, label: "{d} cm au départ"}]
      labels:
        - {at: [0, 3.6], label: 🦀}
        - {at: [50, 3.6], label: 🦀}
        - {at: [8, 9.5], label: "{a} cm par s"}
        - {at: [42, 9.5], label: "{b} cm par s"}
      description: >
        Deux crabes, à {d} cm l'un de l'autre au départ. Celui de gauche va vers la droite, à {a} cm par seconde. Celui
        de droite va vers la gauche, à {b} cm par seconde.
    answer: 33
    unit: cm
    reward: {intelligence: 1, agility: 1}
    hint: Pars de la rencontre, et passe le film à l'envers.
    explanation: >
      La distance de départ ne sert à rien. Chaque seconde, ils se rapprochent de {a} + {b} = {deux} cm. Il leur reste
      donc {t} × {deux} = {answer} cm à parcourir.
    proof:
      unknowns: {rencontre: positive}
      given: [a * rencontre + b * rencontre = d, rencontre > t]
      find: d - a * (rencontre - t) - b * (rencontre - t)
