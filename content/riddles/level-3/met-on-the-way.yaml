# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3208
    level: 3
    title: Le carrosse du prince
    picture: 🐴
    strand: measure
    family: met-on-the-way
    ages: [14, 16]
    difficulty: 2
    topics: [speed, time]
    let: {tôt: 60, gain: 20, demi: gain / 2}
    vary: {tôt: [40, 45, 50, 60], gain: [10, 12, 16, 20]}
    keep: [answer != gain]
    text: >
      Chaque soir, un carrosse quitte le château, arrive à l'école juste pour la sortie et ramène le prince, à vitesse
      constante. Aujourd'hui, sans prévenir, le prince sort {tôt} minutes plus tôt et marche à sa rencontre. Il y
      monte, et rentre {gain} minutes plus tôt que d'habitude.

      Combien de minutes a-t-il marché ?
    answer: 50
    unit: minutes
    reward: {agility: 2}
    hint: Mets-toi à la place du cocher. Quel bout de chemin s'est-il épargné ?
    explanation: >
      Le carrosse gagne {gain} minutes : {demi} à l'aller et {demi} au retour. Il rencontre donc le prince {demi}
      minutes avant l'heure habituelle de la sortie. Le prince a marché {tôt} - {demi} = {answer} minutes.
    proof:
      # Times count from the usual end of school; `route` is the carriage's time from the castle to the school.
      unknowns: {route: positive, rencontre: real, roulé: positive}
      given: [rencontre = roulé - route, rencontre + roulé = route - gain]
      find: rencontre + tôt

  - number: 3229
    level: 3
    title: Le défilé des diligences
    picture: 🚋
    strand: measure
    family: met-on-the-way
    ages: [14, 16]
    difficulty: 3
    topics: [speed, time]
    let: {a: 12, b: 6, t: "lcm(a, b)", n: t / a, m: t / b, tous: n + m, double: 2 * t}
    vary: {a: [6, 10, 12, 15, 20, 21, 24, 28, 30], b: [3, 4, 5, 6, 10, 12, 15, 20]}
    keep: [b < a <= 4 * b, answer = floor(answer), t <= 60]
    text: >
      Des diligences roulent dans les deux sens, toutes à la même vitesse et au même intervalle. Un moine marche d'un
      pas régulier. Une diligence le dépasse toutes les {a} minutes, et il en croise une toutes les {b} minutes.

      S'il s'assoit, combien de minutes séparent deux diligences de même sens ?
    answer: 8
    unit: minutes
    reward: {strength: 1, agility: 2}
    hint: Fais-le marcher un moment, puis revenir à son point de départ. Compte les diligences d'un seul sens.
    explanation: >
      Qu'il marche {t} minutes dans un sens, puis {t} dans l'autre : il voit {n} + {m} = {tous} diligences d'un même
      sens. Revenu à son point de départ, il en a vu autant que s'il était resté assis. Il en passe une toutes les
      {double} ÷ {tous} = {answer} minutes.
    proof:
      # The unit of length is the gap between two coaches.
      unknowns: {diligence: positive, moine: positive}
      given: [(diligence - moine) * a = 1, (diligence + moine) * b = 1]
      find: 1 / diligence
