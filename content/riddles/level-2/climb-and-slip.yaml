# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 208
    level: 2
    title: Le roi grimpeur
    picture: 🐌
    strand: measure
    family: climb-and-slip
    ages: [12, 13]
    difficulty: 1
    topics: [patterns]
    let:
      montée: 5
      descente: 3
      nuits: 7
      gain: montée - descente
      veille: nuits * gain
      tour: veille + montée
    vary:
      montée: 4..9
      descente: 2..montée - 2
      nuits: 5..11
    keep:
      - descente >= gain
      - tour <= 40
    text: >
      Baveux Premier, roi des escargots, part du pied d'une tour de {tour} m.
      Chaque jour, il monte de {montée} m. Chaque nuit, il ronfle et glisse de {descente} m.

      Combien de jours de montée lui faut-il pour toucher le sommet ?
    answer: 8
    unit: jours
    reward: {intelligence: 1}
    hint: Une fois qu'il a touché le sommet, la nuit suivante ne compte plus.
    explanation: >
      En un jour et une nuit, il gagne {gain} m. Après {nuits} jours et {nuits} nuits, il est donc à {veille} m.
      Le lendemain, il monte de {montée} m et touche le sommet avant de glisser : cela fait {answer} jours.
    proof:
      start: {hauteur: 0, nuit: 0}
      moves:
        - {if: nuit = 0, set: {hauteur: hauteur + montée, nuit: 1}}
        - {if: nuit = 1, set: {hauteur: hauteur - descente, nuit: 0}, cost: 0}
      until: hauteur >= tour
      minimum: cost

  - number: 225
    level: 2
    title: La lanterne de Yasmine
    picture: 🏮
    strand: measure
    family: climb-and-slip
    ages: [12, 13]
    difficulty: 2
    topics: [patterns, money]
    let:
      salaire: 9
      auberge: 5
      jours: 12
      gain: salaire - auberge
      soirs: jours - 1
      épargne: soirs * gain
    vary:
      salaire: 7..12
      auberge: 3..salaire - 2
      jours: 8..15
    keep:
      - épargne + salaire <= 90
    text: >
      Yasmine n'a pas un écu. Chaque matin, dès le premier jour, elle gagne {salaire} écus en brossant des licornes.
      Chaque soir, elle en donne {auberge} à l'aubergiste.
      Le {jours}e jour, à midi, elle a exactement de quoi s'offrir une lanterne magique.

      Combien coûte la lanterne ?
    answer: 53
    unit: écus
    reward: {strength: 1, agility: 1}
    hint: Y a-t-il eu autant de soirs que de matins ?
    explanation: >
      Chaque journée complète lui laisse {gain} écus. Après {soirs} journées, elle a {soirs} × {gain} = {épargne} écus.
      Le dernier jour, à midi, elle a gagné {salaire} écus de plus et n'a pas encore payé l'auberge :
      {épargne} + {salaire} = {answer} écus.
    proof:
      start: {jour: 1, midi: 0, bourse: 0}
      moves:
        - {if: midi = 0, set: {bourse: bourse + salaire, midi: 1}}
        - {if: midi = 1, set: {bourse: bourse - auberge, midi: 0, jour: jour + 1}}
      until: jour = jours and midi = 1
      find: bourse

  - number: 241
    level: 2
    title: Les siestes du troll
    picture: 🧌
    strand: measure
    family: climb-and-slip
    ages: [12, 13]
    difficulty: 3
    topics: [patterns, time]
    let:
      falaise: 32
      effort: 8
      sieste: 2
      glissade: 3
      gain: effort - glissade
      cycle: effort + sieste
      cycles: ceil((falaise - effort) / gain)
      atteint: cycles * gain
      écoulé: cycles * cycle
      fin: falaise - atteint
    vary:
      falaise: 25..45
      effort: 6..10
      sieste: 2..5
      glissade: 2..4
    keep:
      - sieste != glissade
      - gain >= 3
      - 4 <= cycles <= 7
      - fin < effort
      - écoulé + fin <= 90
    text: >
      Bourbignon le Troll part du pied d'une falaise de {falaise} m. Il monte d'un mètre par minute.
      Chaque fois qu'il a grimpé {effort} minutes, il fait une sieste de {sieste} minutes,
      pendant laquelle il glisse de {glissade} m.

      Combien de minutes après son départ atteint-il le sommet ?
    answer: 57
    unit: minutes
    reward: {strength: 2, agility: 2}
    hint: Cherche où il se trouve à la fin de chaque sieste. Sa dernière montée est-elle complète ?
    explanation: >
      Une montée et une sieste durent {cycle} minutes et lui font gagner {gain} m.
      Après {écoulé} minutes, il se réveille à {atteint} m, sans avoir encore touché le sommet.
      Il grimpe les {fin} derniers mètres d'une traite : {écoulé} + {fin} = {answer} minutes.
    proof:
      start: {hauteur: 0, fatigue: 0}
      moves:
        - {if: fatigue < effort, set: {hauteur: hauteur + 1, fatigue: fatigue + 1}}
        - {if: fatigue = effort, set: {hauteur: hauteur - glissade, fatigue: 0}, cost: sieste}
      until: hauteur >= falaise
      minimum: cost
