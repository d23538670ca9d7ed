# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3213
    level: 3
    title: L'escalier enchanté
    picture: 🪜
    strand: measure
    family: moving-ground
    ages: [14, 16]
    difficulty: 3
    topics: [speed, proportion]
    let: {n: 60, r: 2, a: n / (1 + r), b: 2 * n / (2 + r), plus: b - a, demi: b / 2, gain: a - demi}
    vary: {n: [30, 36, 42, 48, 54, 60, 72, 84, 90], r: [1, 2]}
    keep: [a = floor(a), demi = floor(demi), a >= 12]
    text: >
      Un escalier enchanté monte tout seul, à vitesse constante. En y grimpant une marche par seconde, Ivo arrive en
      haut après {a} marches. En grimpant deux marches par seconde, il arrive après {b} marches.

      Combien de marches doit-il grimper quand l'escalier est en panne ?
    answer: 60
    unit: marches
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Combien de secondes dure chaque montée ? Le reste du chemin est fait par l'escalier.
    explanation: >
      Les montées durent {a} et {demi} secondes. En {gain} secondes de moins, l'escalier fait {plus} marches de moins :
      il avance de {r} {r|marche|marches} par seconde. Il compte donc {a} + {a} × {r} = {answer} marches.
    proof:
      unknowns: {marches: positive, v: positive}
      given: [a + v * a = marches, b + v * b / 2 = marches]
      find: marches

  - number: 3234
    level: 3
    title: Un chapeau à l'eau
    picture: 👒
    strand: measure
    family: moving-ground
    ages: [14, 16]
    difficulty: 2
    topics: [speed, time]
    let: {t: 15, courant: 4, d: courant * 2 * t / 60, tout: 2 * t, heures: tout / 60}
    vary: {t: [10, 15, 30, 45], courant: 2..8}
    keep: [2 * d = floor(2 * d), d != courant]
    text: >
      Une elfe remonte une rivière à la rame. Sous un pont, son chapeau tombe à l'eau. Elle s'en aperçoit {t} minutes
      plus tard, fait demi-tour, et rame toujours aussi fort. Elle le rattrape à {d} km du pont.

      Quelle est la vitesse du courant ?
    answer: 4
    unit: km/h
    reward: {strength: 1, agility: 1}
    hint: Imagine la scène vue par une fourmi assise sur le chapeau.
    explanation: >
      Le courant emporte la barque autant que le chapeau. Vue du chapeau, l'elfe s'éloigne {t} minutes, puis revient en
      {t} minutes. Le chapeau a donc dérivé de {d} km en {tout} minutes : cela fait {answer} km/h.
    proof:
      unknowns: {rame: positive, eau: positive, retour: positive}
      given:
        - eau * (t / 60 + retour) = d
        - (rame + eau) * retour = (rame - eau) * t / 60 + d
      find: eau
