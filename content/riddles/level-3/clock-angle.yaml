# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 311
    level: 3
    title: L'aiguille solitaire
    picture: 🕰️
    strand: measure
    family: clock-angle
    ages: [14, 16]
    difficulty: 1
    topics: [angles, time]
    let: {h: 4, en_plus: 11, pile: 30 * h, angle: pile + en_plus, minutes: 2 * en_plus}
    vary: {h: 1..5, en_plus: [4, 7, 8, 11, 12, 13, 14, 16, 17, 18, 19, 21, 22, 23, 24, 26, 27]}
    text: >
      Ratafouille a grignoté la grande aiguille de l'horloge. Il ne reste que celle des heures, qui fonctionne très bien.
      Depuis minuit, elle a tourné d'exactement {angle}°.

      Quelle heure est-il, à la minute près ?
    kind: time
    answer: 4:22
    reward: {agility: 1}
    hint: De combien de degrés l'aiguille des heures tourne-t-elle en une heure ?
    explanation: >
      Elle fait 360° en 12 heures, donc 30° par heure, ou 1° toutes les 2 minutes.
      {angle}°, c'est {h} × 30° et encore {en_plus}°, qui valent {minutes} minutes : il est {answer}.
    proof:
      unknowns: {t: positive}
      given:
        - 360 * t / (12 * 60) = angle
      find: t

  - number: 330
    level: 3
    title: L'heure du fantôme
    picture: 👻
    strand: measure
    family: clock-angle
    ages: [14, 16]
    difficulty: 2
    topics: [angles, time]
    let: {h: 2, m: 40, heure: 60 * h + m, grande: 6 * m, pile: 30 * h, avance: m / 2, petite: pile + avance}
    vary: {h: 1..7, m: [20, 40, 50, 10]}
    keep: [40 <= grande - petite <= 170]
    text: >
      Dame Froussarde apparaît à {heure:time}.

      Combien mesure alors le plus petit angle entre les deux aiguilles ?
    figure: {kind: clock, time: heure, angle: "?"}
    answer: 160
    unit: degrés
    reward: {intelligence: 2}
    hint: La petite aiguille n'est plus sur le {h}.
    explanation: >
      Depuis le 12, la grande aiguille a tourné de {m} × 6° = {grande}°.
      La petite avance de 30° par heure, donc d'un demi-degré par minute : elle est à {pile}° + {avance}° = {petite}°.
      L'angle mesure {grande}° − {petite}° = {answer}°.
    proof:
      unknowns: {angle: 0..359}
      given:
        - angle = (360 * heure / 60 - 360 * heure / 720) mod 360
      find: min(angle, 360 - angle)

  - number: 341
    level: 3
    title: Le coucher du comte
    picture: 🧛
    strand: measure
    family: clock-angle
    ages: [14, 16]
    difficulty: 3
    topics: [angles, time]
    let: {h: 5, m: 14, heure: 60 * h, départ: 30 * h, gain: 11 * m / 2, angle: départ - gain}
    vary: {h: 4..5, m: 6..24 step 2}
    keep: [angle >= 15]
    text: >
      Il est {h} h du matin. Le comte ira dormir dès que les aiguilles formeront un angle de {angle}°.

      Dans combien de minutes ?
    figure: {kind: clock, time: heure}
    answer: 14
    unit: minutes
    reward: {intelligence: 2, strength: 1}
    hint: En une minute, de combien de degrés la grande aiguille se rapproche-t-elle de la petite ?
    explanation: >
      À {h} h, l'angle mesure {départ}° : il doit diminuer de {gain}°.
      Chaque minute, la grande aiguille tourne de 6° et la petite de 0,5°, donc l'angle perd 5,5°.
      Il faut {gain} ÷ 5,5 = {answer} minutes.
    proof:
      unknowns: {t: positive}
      given:
        - t < 60
        - abs(360 * (heure + t) / 720 - 360 * t / 60) = angle
      minimum: t
