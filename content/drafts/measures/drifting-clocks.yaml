# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16061
    level: 2
    title: Deux horloges têtues
    picture: 🕰️
    strand: measure
    family: drifting-clocks
    ages: [12, 13]
    difficulty: 2
    topics: [time, proportion]
    let:
      plus: 2
      moins: 3
      h: 6
      vraie: "9:00"
      a: vraie + plus * h
      b: vraie - moins * h
      écart: a - b
      pas: plus + moins
      avance: plus * h
    vary: {plus: 1..4, moins: 1..4, h: 4..9, vraie: "8:00..11:00 step 15"}
    keep: [plus != moins]
    text: >
      Cette nuit, on a mis deux horloges à l'heure en même temps. L'une prend {plus} {plus|minute|minutes} d'avance par
      heure, l'autre {moins} {moins|minute|minutes} de retard par heure. Elles indiquent maintenant
      {a:time} et {b:time}.

      Quelle heure est-il vraiment ?
    kind: time
    answer: 9:00
    reward: {strength: 1}
    hint: De combien les deux horloges s'écartent-elles en une heure ?
    explanation: >
      Elles s'écartent de {pas} minutes par heure, et leur écart est de {écart} minutes : {h} heures ont passé. La
      première a donc {avance} minutes d'avance. Il est {answer}.
    proof:
      unknowns: {heure: positive, écoulé: positive}
      given: [heure + plus * écoulé = a, heure - moins * écoulé = b]
      find: heure

  - number: 16026
    level: 1
    title: Chez l'horloger
    picture: ⏰
    strand: measure
    family: drifting-clocks
    ages: [8, 10]
    difficulty: 2
    topics: [time, logic]
    let: {t: "4:15", a: 15, b: 30, c: 60, tôt: t - b, tard: t + a, arrêt: t + c}
    vary: {t: "2:00..10:45 step 15", a: [15, 30], b: [15, 30], c: [-75, -60, 60, 75]}
    keep: [a != b]
    text: >
      Une horloge avance de {a} min, une retarde de {b} min, une est arrêtée. Laquelle est à l'heure ?
    kind: choice
    choices:
      - {kind: clock, time: tard, height: 21}
      - {kind: clock, time: t, height: 21}
      - {kind: clock, time: arrêt, height: 21}
      - {kind: clock, time: tôt, height: 21}
    answer: B
    reward: {strength: 1}
    hint: Choisis une horloge. Si elle est à l'heure, que doivent montrer les autres ?
    explanation: >
      Il est {t:time}, comme sur l'horloge {answer}. Celle qui avance montre {tard:time}, et celle qui retarde
      {tôt:time}. La dernière s'est arrêtée à {arrêt:time}.
    proof:
      unknowns: {avance: [tôt, t, tard, arrêt], retarde: [tôt, t, tard, arrêt]}
      given: [avance = choice + a, retarde = choice - b]
      find: choice
