# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1730
    level: 1
    title: La longue traversée
    picture: 🧭
    strand: measure
    family: whole-weeks
    ages: [10, 11]
    difficulty: 2
    topics: [time, patterns]
    let:
      n: 3
      a: 0
      écart: 3
      b: a + écart
      premier: (b + 1) mod 7
      dernier: (a + 6) mod 7
      plus: 6 - écart
      semaines: 7 * n
    vary: {n: 2..6, a: 0..3, écart: 2..3}
    text: >
      Une pirate passe plusieurs jours de suite en mer. Parmi ces jours, il y a exactement {n} {a:weekday}s et
      exactement {n} {b:weekday}s.

      Combien de jours passe-t-elle en mer, au maximum ?
    answer: 24
    unit: jours
    reward: {intelligence: 1, agility: 1}
    hint: Le voyage peut commencer n'importe quel jour. Lequel choisir ?
    explanation: >
      {n} semaines entières font {semaines} jours, et contiennent déjà les {n} {a:weekday}s et les {n} {b:weekday}s. Les
      jours en plus se suivent et doivent les éviter : au mieux, ils vont du {premier:weekday} au {dernier:weekday}.
      Cela fait {semaines} + {plus} = {answer} jours.
    proof:
      # Day 0 is a Monday. The days at sea are départ to départ + jours - 1.
      unknowns: {départ: 0..6, jours: 1..99}
      firm: [départ]
      given:
        - floor((départ + jours - 1 - a) / 7) - floor((départ - 1 - a) / 7) = n
        - floor((départ + jours - 1 - b) / 7) - floor((départ - 1 - b) / 7) = n
      maximum: jours
