# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1432
    level: 1
    title: Chez le barbier
    picture: 💈
    strand: geometry
    family: mirror-clock
    ages: [8, 10]
    difficulty: 3
    topics: [time, symmetry]
    let: {h: 2, vraie: 60 * h, vu: 720 - vraie, but: "if(h < 6, 6, 12)"}
    vary: {h: [1, 2, 4, 5, 7, 8, 10, 11]}
    text: >
      Voici le reflet d'une horloge dans un miroir.

      Combien d'heures faut-il attendre pour que le reflet montre enfin la vraie heure ?
    figure: {kind: clock, time: vu, numerals: false, height: 30}
    answer: 4
    unit: heure|heures
    reward: {intelligence: 2, agility: 2}
    hint: >
      Quelle heure est-il vraiment ? Où doivent être les aiguilles pour que le miroir ne change rien ?
    explanation: >
      Le miroir échange la gauche et la droite : il est en vrai {h} h. Le reflet ne dit vrai que si les deux aiguilles
      sont verticales, à 6 h et à 12 h. Il faut attendre {but} - {h} = {answer} {answer|heure|heures}.
    proof:
      unknowns: {heure: 0..719, attente: 0..719}
      firm: [heure, attente]
      given: [720 - heure = figure, (720 - (heure + attente)) mod 720 = (heure + attente) mod 720]
      minimum: attente / 60

  - number: 1641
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
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Dans un miroir, dans quel sens les aiguilles tournent-elles ?
    explanation: >
      Dans le miroir, les aiguilles reculent, à la même vitesse. Elles semblent reculer de {vu_début:time} à
      {vu_fin:time}, soit {answer} minutes. En vrai, le bain va de {début:time} à {fin:time}.
    proof:
      unknowns: {minutes: 1..719}
      given: [(vu_début - minutes) mod 720 = vu_fin]
      find: minutes
