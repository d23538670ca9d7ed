# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2320
    level: 2
    title: Le reflet pressé
    picture: 🪞
    strand: geometry
    family: mirror-clock
    ages: [12, 13]
    difficulty: 1
    topics: [time, symmetry]
    let: {vu: "3:30", d: 90, bonne: vu - d, avance: vu + d, vraie: 720 - vu, plus: vraie + d, moins: vraie - d}
    vary: {vu: "2:00..10:00 step 30", d: [45, 75, 90]}
    keep:
      - distinct(bonne, avance, plus, moins)
      - abs(bonne - plus) > 59 and abs(avance - moins) > 59 and abs(vu - 360) > 30
      # The hands part by 5.5° a minute, and stay 30° apart or more on each of the five clocks.
      - 30 <= (5.5 * vu) mod 360 <= 330
      - 30 <= (5.5 * bonne) mod 360 <= 330
      - 30 <= (5.5 * avance) mod 360 <= 330
      - 30 <= (5.5 * plus) mod 360 <= 330
      - 30 <= (5.5 * moins) mod 360 <= 330
    text: >
      Voici une horloge sans chiffres, vue dans un miroir.

      Que verra-t-on dans ce miroir {d:duration} plus tard ?
    figure: {kind: clock, time: vu, numerals: false, height: 22}
    kind: choice
    choices:
      - {kind: clock, time: avance, numerals: false}
      - {kind: clock, time: plus, numerals: false}
      - {kind: clock, time: bonne, numerals: false}
      - {kind: clock, time: moins, numerals: false}
    answer: C
    reward: {strength: 1, agility: 1}
    hint: >
      Tu n'as pas besoin de la vraie heure. Dans quel sens tournent les aiguilles du reflet ?
    explanation: >
      Dans un miroir, les aiguilles tournent à l'envers. Le reflet semble indiquer {vu:time} ; il recule de {d:duration}
      et semble alors indiquer {bonne:time}. C'est l'horloge {answer}.
    proof:
      unknowns: {heure: 0..719}
      given: [720 - heure = figure, choice = 720 - (heure + d)]
      find: choice
