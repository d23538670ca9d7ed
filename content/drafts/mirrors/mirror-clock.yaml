# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11022
    level: 1
    title: Chez le barbier
    picture: 💈
    strand: geometry
    family: mirror-clock
    ages: [8, 10]
    difficulty: 3
    topics: [time, symmetry]
    let: {vraie: "2:00", vu: 720 - vraie}
    vary: {vraie: "1:00..5:00 step 30"}
    keep: [vraie != 180]
    text: >
      Tu vois cette horloge dans un miroir.

      Dans combien de temps ce reflet montrera-t-il enfin la vraie heure ?
    figure: {kind: clock, time: vu, numerals: false, height: 30}
    kind: duration
    answer: 4:00
    reward: {strength: 1}
    hint: >
      Quelle heure est-il vraiment ? Où doivent être les aiguilles pour que le miroir ne change rien ?
    explanation: >
      Le miroir échange la gauche et la droite : il est en vrai {vraie:time}. Le reflet ne dit vrai que si les deux
      aiguilles sont verticales, à 6 h et à 12 h. De {vraie:time} à 6 h, il s'écoule {answer}.
    proof:
      unknowns: {heure: 0..719, attente: 0..719}
      firm: [heure, attente]
      given: [720 - heure = figure, (720 - (heure + attente)) mod 720 = (heure + attente) mod 720]
      minimum: attente

  - number: 11023
    level: 1
    title: Le bain de la sirène
    picture: 🧜
    strand: geometry
    family: mirror-clock
    ages: [10, 11]
    difficulty: 2
    topics: [time, symmetry]
    let: {début: "8:20", durée: 45, fin: début + durée, vu_début: 720 - début, vu_fin: 720 - fin}
    vary: {début: "7:05..10:10 step 5", durée: [20, 25, 35, 40, 45, 50, 55]}
    keep: [abs(11 * début mod 720 - 360) < 310, abs(11 * fin mod 720 - 360) < 310]
    text: >
      La sirène voit l'horloge dans son miroir, au début et à la fin de son bain.

      Combien de minutes le bain a-t-il duré ?
    figure:
      kind: clock
      height: 32
      clocks:
        - {time: début, mirrored: true, numerals: false, caption: Début}
        - {time: fin, mirrored: true, numerals: false, caption: Fin}
    answer: 45
    unit: minutes
    reward: {strength: 1}
    hint: >
      Dans un miroir, dans quel sens les aiguilles tournent-elles ?
    explanation: >
      Dans le miroir, les aiguilles reculent, à la même vitesse. Elles semblent reculer de {vu_début:time} à
      {vu_fin:time}, soit {answer} minutes. En vrai, le bain va de {début:time} à {fin:time}.
    proof:
      unknowns: {minutes: 1..719}
      given: [(vu_début - minutes) mod 720 = vu_fin]
      find: minutes

  - number: 11024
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
    keep: ["distinct(bonne, avance, plus, moins)", abs(bonne - plus) > 59, abs(avance - moins) > 59, abs(vu - 360) > 30]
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
    reward: {strength: 1}
    hint: >
      Tu n'as pas besoin de la vraie heure. Dans quel sens tournent les aiguilles du reflet ?
    explanation: >
      Dans un miroir, les aiguilles tournent à l'envers. Le reflet semble indiquer {vu:time} ; il recule de {d:duration}
      et semble alors indiquer {bonne:time}. C'est l'horloge {answer}.
    proof:
      unknowns: {heure: 0..719}
      given: [720 - heure = figure, choice = 720 - (heure + d)]
      find: choice

  - number: 11025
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
    reward: {strength: 1}
    hint: >
      À quel moment du matin le réveil et son reflet indiquent-ils la même heure ?
    explanation: >
      L'heure vraie et l'heure lue sont symétriques par rapport à 6 h. Chacune en est à la moitié de l'écart, soit
      {moitié:duration}. Il est donc {answer}.
    proof:
      unknowns: {heure: 0..719, lue: 0..719}
      given: [lue = 720 - heure, lue = heure + écart]
      find: heure
