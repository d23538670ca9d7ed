# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3230
    level: 3
    title: Le réveil trompeur
    picture: ⏰
    strand: geometry
    family: mirror-clock
    ages: [14, 16]
    difficulty: 1
    topics: [algebra, time, symmetry]
    let: {vraie: "4:50", écart: 720 - 2 * vraie, moitié: écart / 2}
    vary: {vraie: "3:35..5:25 step 5"}
    keep: [écart mod 60 != 0]
    text: >
      Ce matin, Naïm lit son réveil sans chiffres dans un miroir, sans s'en rendre compte. Il croit qu'il est
      {écart:duration} plus tard qu'en vrai, mais pas encore midi.

      Quelle heure est-il vraiment ?
    figure:
      kind: clock
      height: 24
      clocks:
        - {time: "2:00", numerals: false, caption: Un exemple}
        - {time: "2:00", numerals: false, mirrored: true, caption: Son reflet}
    kind: time
    answer: 4:50
    reward: {agility: 1}
    hint: >
      À quel moment du matin le réveil et son reflet indiquent-ils la même heure ?
    explanation: >
      L'heure vraie et l'heure lue sont symétriques par rapport à 6 h. Chacune en est à la moitié de l'écart, soit
      {moitié:duration}. Il est donc {answer}.
    proof:
      unknowns: {heure: 0..719, lue: 0..719}
      given: [lue = 720 - heure, lue = heure + écart]
      find: heure
