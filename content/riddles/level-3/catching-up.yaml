# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 304
    level: 3
    title: Ni en retard ni en avance
    picture: 👑
    strand: measure
    family: catching-up
    ages: [14, 16]
    difficulty: 3
    topics: [speed]
    let:
      lent: 4
      rapide: 6
      trajet: 7
      retard: 20
      min_lent: 60 / lent
      min_rapide: 60 / rapide
      gain: min_lent - min_rapide
      écart: gain * trajet
      avance: écart - retard
    vary: {lent: [4, 5, 6], rapide: [6, 10, 12], trajet: 3..13, retard: 5..30 step 5}
    keep: [lent < rapide, 3 <= avance <= 30, avance != retard, trajet != lent, trajet != rapide]
    text: >
      Un page part pour le couronnement. S'il avance à {lent} km/h, il arrivera {retard} minutes en retard.
      S'il avance à {rapide} km/h, il arrivera {avance} minutes en avance.

      Quelle distance doit-il parcourir ?
    answer: 7
    unit: km
    reward: {intelligence: 2, strength: 1}
    hint: Combien de minutes gagne-t-il sur chaque kilomètre en allant plus vite ?
    explanation: >
      Un kilomètre lui prend {min_lent} minutes à {lent} km/h, et {min_rapide} minutes à {rapide} km/h : il gagne {gain} minutes par kilomètre.
      Sur tout le trajet, il gagne {retard} + {avance} = {écart} minutes.
      Le trajet mesure donc {écart} ÷ {gain} = {answer} km.
    proof:
      unknowns: {distance: positive, délai: positive}
      given:
        - 60 * distance / lent = délai + retard
        - 60 * distance / rapide = délai - avance
      find: distance

  - number: 327
    level: 3
    title: Le goûter oublié
    picture: 🎒
    strand: measure
    family: catching-up
    ages: [14, 16]
    difficulty: 1
    topics: [speed]
    let:
      départ: 8:10
      lent: 6
      rapide: 15
      retard: 30
      second: départ + retard
      avance: lent * retard / 60
      gain: rapide - lent
      durée: 60 * avance / gain
    vary: {départ: 7:00..10:00 step 10, lent: [4, 6], rapide: [10, 12, 14, 15, 16, 18], retard: [20, 30, 40, 45, 90]}
    keep: [avance = floor(avance), durée mod 5 = 0, durée != retard, durée != 60]
    text: >
      À {départ:time}, un apprenti quitte la tour en marchant à {lent} km/h.
      À {second:time}, sa tante voit qu'il a oublié son goûter. Elle part aussitôt de la tour à {rapide} km/h, sur son âne, par le même chemin.

      À quelle heure le rattrape-t-elle ?
    kind: time
    answer: 9:00
    reward: {agility: 1}
    hint: Quelle avance a-t-il quand elle part ? Combien de kilomètres lui reprend-elle en une heure ?
    explanation: >
      En {retard} minutes, l'apprenti a pris {avance} km d'avance.
      Sa tante lui reprend {rapide} - {lent} = {gain} km par heure : il lui faut donc {durée} minutes.
      Elle le rattrape à {answer}.
    proof:
      unknowns: {t: positive}
      given:
        - lent * (t - départ) = rapide * (t - second)
      find: t

  - number: 345
    level: 3
    title: Les navettes de Rafale
    picture: 🦅
    strand: measure
    family: catching-up
    ages: [14, 16]
    difficulty: 2
    topics: [speed]
    let: {lent: 9, gain: 4, heures: 1.5, aigle: 60, rapide: lent + gain, avance: gain * heures}
    vary: {lent: 7..12, gain: [2, 4, 6], heures: [0.5, 1.5, 2.5], aigle: 40..90 step 10}
    keep: [avance >= 2]
    text: >
      Un pirate fuit à {lent} km/h. Un navire royal, {avance} km derrière lui, le poursuit à {rapide} km/h.
      Pendant toute la poursuite, l'aigle Rafale fait des allers-retours de l'un à l'autre, à {aigle} km/h, sans se poser.

      Quelle distance Rafale parcourt-il jusqu'à la capture ?
    answer: 90
    unit: km
    reward: {intelligence: 2}
    hint: Ne suis pas l'aigle dans ses allers-retours. Combien de temps vole-t-il ?
    explanation: >
      Le navire royal reprend {gain} km par heure : la poursuite dure {avance} ÷ {gain} = {heures} h.
      Pendant tout ce temps, Rafale vole à {aigle} km/h. Il parcourt {heures} × {aigle} = {answer} km.
    proof:
      unknowns: {t: positive, vol: positive}
      given:
        - rapide * t = avance + lent * t
        - vol = aigle * t
      find: vol
