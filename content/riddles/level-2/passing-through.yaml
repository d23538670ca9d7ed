# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2323
    level: 2
    title: Le serpent sur le pont
    picture: 🐍
    strand: measure
    family: passing-through
    ages: [12, 13]
    difficulty: 2
    topics: [speed, length]
    let: {v: 3, t: 8, plus: 20, pont: v * plus, tout: t + plus}
    vary: {v: 2..5, t: 4..9, plus: [10, 12, 15, 20]}
    text: >
      Un serpent géant avance à vitesse constante. Il met {t} secondes à passer tout entier devant un poteau. Il
      met {tout} secondes à franchir un pont de {pont} m, de l'entrée de sa tête à la sortie de sa queue.

      Combien mesure le serpent ?
    answer: 24
    unit: m
    reward: {strength: 1, agility: 1}
    hint: Quand la tête sort du pont, combien de temps faut-il encore à la queue ?
    explanation: >
      Le bout du pont est comme un poteau : la queue y passe {t} secondes après la tête. La tête parcourt donc {pont} m
      en {plus} secondes, soit {v} m par seconde. Le serpent mesure {t} × {v} = {answer} m.
    proof:
      unknowns: {serpent: positive, vitesse: positive}
      given: [vitesse * t = serpent, vitesse * tout = pont + serpent]
      find: serpent
