# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16062
    level: 2
    title: L'ermite sans montre
    picture: 🧙‍♂️
    strand: measure
    family: two-towns
    ages: [12, 13]
    difficulty: 3
    topics: [time, logic]
    let:
      départ: "2:00"
      trajet: 25
      visite: 40
      arrivée: "9:10"
      sortie: arrivée + visite
      absence: 2 * trajet + visite
      retour: départ + absence
      marche: 2 * trajet
    vary: {départ: "1:00..4:00 step 60", trajet: 15..45 step 5, visite: 20..50 step 10, arrivée: "8:10..10:00 step 10"}
    keep: [trajet != visite]
    text: >
      L'horloge de l'ermite va au bon rythme, mais n'est pas à l'heure. Elle indique {départ:time} quand il part, et
      {retour:time} quand il rentre. Il est resté au village de {arrivée:time} à {sortie:time}, heure exacte. L'aller a
      duré autant que le retour.

      Quelle heure est-il quand il rentre ?
    kind: time
    answer: 10:15
    reward: {strength: 1}
    hint: Une horloge qui n'est pas à l'heure mesure quand même bien les durées.
    explanation: >
      Son absence a duré {absence} minutes, dont {visite} au village. Il a donc marché {marche} minutes, soit {trajet}
      par trajet. Parti du village à {sortie:time}, il rentre à {answer}.
    proof:
      unknowns: {erreur: real, chemin: positive}
      given: [départ + erreur + chemin = arrivée, sortie + chemin = retour + erreur]
      find: retour + erreur

  - number: 16048
    level: 1
    title: Le dragon postal
    picture: 🌍
    strand: measure
    family: two-towns
    ages: [10, 11]
    difficulty: 3
    topics: [time, algebra]
    let:
      vol: 5
      d: 2
      a: 7
      pause: 2
      b: a + vol + d
      c: b + pause
      e: c + vol - d
      aller: vol + d
      retour: vol - d
      deux: 2 * vol
    vary: {vol: 3..9, d: 1..3, a: 3..7, pause: 1..2}
    keep: [e <= 23, retour >= 1]
    text: >
      Il n'est pas la même heure dans ces deux villes. Le dragon note l'heure sur place. L'aller dure autant que le
      retour. Combien d'heures dure l'aller ?
    figure:
      kind: drawing
      height: 26
      points: {A: [16, 8], B: [40, 8], C: [38, 9.2], D: [38, 6.8], E: [16, 0], F: [40, 0], G: [18, 1.2], H: [18, -1.2]}
      segments: [A B, C B D, E F, G E H]
      labels:
        - {at: [8, 15], label: Brume}
        - {at: [48, 15], label: Givre}
        - {at: [8, 8], label: "{a} h"}
        - {at: [48, 8], label: "{b} h"}
        - {at: [48, 0], label: "{c} h"}
        - {at: [8, 0], label: "{e} h"}
        - {at: [28, 12.5], label: 🐉}
    answer: 5
    unit: heures
    reward: {strength: 1}
    hint: Le décalage semble allonger un vol, et raccourcir l'autre d'autant.
    explanation: >
      L'aller semble durer {aller} h, et le retour {retour} h. Le décalage est ajouté une fois et enlevé une fois : les
      deux vols durent vraiment {aller} + {retour} = {deux} h. Chacun dure {answer} h.
    proof:
      unknowns: {durée: positive, décalage: real}
      given: [a + durée + décalage = b, c + durée - décalage = e]
      find: durée
