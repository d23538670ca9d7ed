# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3239
    level: 3
    title: Le duel des chandelles
    picture: 🕯️
    strand: measure
    family: burning-candles
    ages: [14, 16]
    difficulty: 1
    topics: [proportion, time, length]
    let: {v: 3, t: 2, suite: 3, écart: v * t, fin: t + suite, h1: 12 + t, h2: 12 + fin}
    vary: {v: [1.5, 2, 2.5, 3, 4], t: 2..4, suite: 2..5}
    keep: [t != suite, écart = floor(écart), écart <= 12, answer <= 15, answer != fin, answer != suite]
    text: >
      Ces bougies fondent chacune à vitesse constante. On les allume à midi. À {h1} h, elles ont la même hauteur. À
      {h2} h, la fine est entièrement fondue. Combien mesure alors l'autre ?
    figure:
      kind: drawing
      height: 26
      points:
        {A: [0, 0], B: [2.5, 0], C: [2.5, 18], D: [0, 18], E: [7, 0], F: [13, 0], G: [13, 11], H: [7, 11], I: [1.25, 18],
         J: [1.25, 20], K: [10, 11], L: [10, 13], M: [13, 18]}
      polygons: [A B C D, E F G H]
      segments: [I J, K L, {points: C M, dashed: true}]
      lengths: [{points: G M, label: "{écart} cm à midi"}]
      description: >
        Deux bougies, l'une fine et l'autre large. À midi, la fine dépasse l'autre de {écart} cm.
    answer: 9
    unit: cm
    reward: {intelligence: 1}
    hint: On ne peut trouver la vitesse d'aucune des deux. Suis plutôt l'écart entre leurs hauteurs.
    explanation: >
      La fine perd ses {écart} cm d'avance en {t} h : elle fond de {v} cm de plus que l'autre par heure. Après {suite} h
      de plus, l'autre la dépasse de {suite} × {v} = {answer} cm. C'est sa hauteur, puisque la fine a disparu.
    proof:
      unknowns: {fine: positive, grosse: positive, vite: positive, lent: positive}
      given: [fine = grosse + écart, fine - t * vite = grosse - t * lent, fine - fin * vite = 0]
      find: grosse - fin * lent
