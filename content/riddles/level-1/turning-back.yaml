# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1322
    level: 1
    title: Le sac oublié
    picture: 🎒
    strand: measure
    family: turning-back
    ages: [8, 9]
    difficulty: 1
    topics: [length, addition]
    let: {route: 100, x: 30, trop: 2 * x, tout: route + trop}
    vary: {route: [100, 200, 300], x: [10, 15, 20, 25, 30, 40, 50]}
    keep: [8 * x >= route, 2 * x < route]
    text: >
      En route vers le château, Nino retourne chez lui chercher son sac, puis repart. Il marche {tout} m en tout. Après
      combien de mètres a-t-il fait son premier demi-tour ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [50, 0], C: [0, 9], D: [16, 9], E: [0, 5.5], F: [0, 2], G: [50, 2], H: [48, 3.2], I: [48, 0.8],
         J: [9, 10], K: [10.5, 9], L: [9, 8], M: [8, 6.5], N: [6.5, 5.5], P: [8, 4.5], Q: [16, 5.5], R: [16, 7.25],
         S: [0, 3.75]}
      segments: [C D, Q E, F G, H G I, J K L, M N P]
      arcs: [{center: R, from: Q, to: D}, {center: S, from: E, to: F}]
      lengths: [{points: A B, label: "{route} m"}, {points: C D, label: "?"}]
      labels: [{at: [-5.5, 7], label: 🏠}, {at: [54, 3], label: 🏰}]
      description: >
        De la maison au château, il y a {route} m. Nino part de la maison, fait demi-tour avant le château, revient à la
        maison, puis va jusqu'au château. Un point d'interrogation marque la distance de la maison au premier demi-tour.
    answer: 30
    unit: m
    reward: {strength: 1}
    hint: Combien de mètres Nino a-t-il faits pour rien ? Où les a-t-il faits ?
    explanation: >
      Nino a marché {tout} - {route} = {trop} m de trop : c'est un aller et un retour. Il a donc fait demi-tour après
      {answer} m. On vérifie : {x} + {x} + {route} = {tout}.
    proof:
      unknowns: {aller: positive, retour: positive}
      given: [retour = aller, aller < route, aller + retour + route = tout]
      find: aller
