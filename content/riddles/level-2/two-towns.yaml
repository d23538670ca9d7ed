# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2435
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
    reward: {intelligence: 3, strength: 1}
    hint: Une horloge qui n'est pas à l'heure mesure quand même bien les durées.
    explanation: >
      Son absence a duré {absence} minutes, dont {visite} au village. Il a donc marché {marche} minutes, soit {trajet}
      par trajet. Parti du village à {sortie:time}, il rentre à {answer}.
    proof:
      unknowns: {erreur: real, chemin: positive}
      given: [départ + erreur + chemin = arrivée, sortie + chemin = retour + erreur]
      find: retour + erreur
