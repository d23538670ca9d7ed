# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2224
    level: 2
    title: La pire partie de Nour
    picture: 🎳
    strand: arithmetic
    family: running-total
    ages: [12, 14]
    difficulty: 3
    topics: [data]
    let: {b: 10, a: 14, c: 12, d: b + 3, e: b + 1, s: 5 * e, t: 4 * d, deux: 2 * b - a}
    vary: {b: 8..15, a: b + 3..b + 4, c: b + 1..b + 2}
    text: >
      Après chaque partie, Nour note sur ce graphique sa moyenne de points depuis le début.

      Combien de points a-t-elle marqués à sa moins bonne partie ?
    figure:
      {kind: chart, shape: line, values: [a, b, c, d, e], names: [1re, 2e, 3e, 4e, 5e], written: true, numbers: false,
        step: 2, height: 34}
    answer: 3
    unit: point|points
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: >
      Une moyenne cache un total. Combien de points Nour a-t-elle en tout, après chaque partie ?
    explanation: >
      Après 4 parties, Nour a 4 × {d} = {t} points ; après 5, elle en a 5 × {e} = {s}. La 5e partie vaut donc {s} - {t} = {answer}.
      La 2e, où la courbe plonge pourtant le plus bas, vaut {deux} points. Les autres valent davantage.
    proof:
      unknowns: {p1: 0..99, p2: 0..99, p3: 0..99, p4: 0..99, p5: 0..99}
      given: [p1 = a, p1 + p2 = 2 * b, p1 + p2 + p3 = 3 * c, p1 + p2 + p3 + p4 = 4 * d, p1 + p2 + p3 + p4 + p5 = 5 * e]
      find: min(p1, p2, p3, p4, p5)
