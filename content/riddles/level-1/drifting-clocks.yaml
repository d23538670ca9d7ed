# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1422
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
      - {kind: clock, time: arrêt, height: 21}
      - {kind: clock, time: t, height: 21}
      - {kind: clock, time: tôt, height: 21}
    answer: C
    reward: {intelligence: 1, agility: 1}
    hint: Choisis une horloge. Si elle est à l'heure, que doivent montrer les autres ?
    explanation: >
      Il est {t:time}, comme sur l'horloge {answer}. Celle qui avance montre {tard:time}, et celle qui retarde
      {tôt:time}. La dernière s'est arrêtée à {arrêt:time}.
    proof:
      unknowns: {avance: [tôt, t, tard, arrêt], retarde: [tôt, t, tard, arrêt]}
      given: [avance = choice + a, retarde = choice - b]
      find: choice
