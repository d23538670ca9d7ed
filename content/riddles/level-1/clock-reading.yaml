# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 111
    level: 1
    title: Le départ du bateau
    picture: 🚢
    strand: measure
    family: clock-reading
    ages: [9, 11]
    difficulty: 2
    topics: [time]
    let: {vue: "9:40", avance: 10, départ: "10:15", vraie: vue - avance}
    vary: {vue: "9:30..9:55 step 5", avance: [5, 10, 15], départ: "10:05..10:20 step 5"}
    # Near 9 h 49 the two hands overlap.
    keep: [départ - vraie < 60, abs(vue - 589) > 5]
    text: >
      Ta montre a {avance} minutes d'avance. Le bateau part ce matin à {départ:time}. Dans combien de minutes part-il ?
    figure: {kind: clock, time: vue}
    answer: 45
    unit: minutes
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Cherche d'abord la vraie heure. Est-il plus tôt ou plus tard que sur ta montre ?
    explanation: >
      Ta montre indique {vue:time}, mais il est seulement {vraie:time}.
      De {vraie:time} à {départ:time}, il y a {answer} minutes.
    proof:
      unknowns: {heure: 0..719}
      given:
        - heure + avance = vue
      find: départ - heure

  - number: 121
    level: 1
    title: La montre de Baveux
    picture: 🐌
    strand: measure
    family: clock-reading
    ages: [8, 9]
    difficulty: 2
    topics: [time]
    let: {vue: "8:50", retard: 20, jusque: 60 - vue mod 60, pile: vue + jusque, après: retard - jusque}
    vary:
      vue: ["7:45", "7:50", "8:50", "8:55", "9:55", "10:45"]
      retard: [15, 20, 25, 30]
    keep: [après > 0]
    text: >
      Ce matin, cette montre a {retard} minutes de retard.

      Quelle heure est-il vraiment ?
    figure: {kind: clock, time: vue}
    kind: time
    answer: 9:10
    reward: {strength: 1}
    hint: Une montre en retard montre une heure déjà passée.
    explanation: >
      La montre indique {vue:time}, mais il est {retard} minutes plus tard.
      Avec {jusque} minutes, on arrive à {pile:time}. Avec les {après} autres, il est {answer}.
    proof:
      unknowns: {heure: 0..719}
      given:
        - heure - retard = vue
      find: heure

  - number: 135
    level: 1
    title: Le gâteau de Fournaise
    picture: 🎂
    strand: measure
    family: clock-reading
    ages: [8, 10]
    difficulty: 2
    topics: [time]
    let: {début: "9:20", durée: 50, fin: début + durée, moitié: durée / 2, milieu: début + moitié}
    vary: {début: "8:10..10:40 step 10", durée: [30, 50, 70]}
    keep: [début mod 60 + durée > 60]
    text: >
      Ce matin, un gâteau cuit. Quelle heure est-il à la moitié de la cuisson ?
    figure:
      kind: clock
      clocks:
        - {time: début, caption: Début}
        - {time: fin, caption: Fin}
    kind: time
    answer: 9:45
    reward: {intelligence: 1, strength: 1}
    hint: Combien de minutes dure toute la cuisson ?
    explanation: >
      De {début:time} à {fin:time}, il y a {durée} minutes. La moitié fait {moitié} minutes.
      {moitié} minutes après {début:time}, il est {answer}.
    proof:
      unknowns: {heure: 0..719}
      given:
        - heure - début = fin - heure
      find: heure
