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
    let: {t: "4:10", a: 10, b: 25, tôt: t - b, tard: t + a, arrêt: t + a - b}
    vary: {t: "2:00..10:55 step 5", a: [5, 10, 15, 20], b: [5, 10, 15, 20, 25]}
    keep: [a != b, floor(tôt / 60) != floor(tard / 60)]
    text: >
      Une de ces horloges avance de {a} minutes. Une autre retarde de {b} minutes. Une autre est arrêtée.

      Laquelle est à l'heure ?
    kind: choice
    choices:
      - {kind: display, time: tard, value: tard, height: 13}
      - {kind: display, time: arrêt, value: arrêt, height: 13}
      - {kind: display, time: t, value: t, height: 13}
      - {kind: display, time: tôt, value: tôt, height: 13}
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
