# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3221
    level: 3
    title: Le thermomètre du troll
    picture: 🌡️
    strand: measure
    family: number-line
    ages: [13, 16]
    difficulty: 2
    topics: [algebra, negatives, proportion]
    let: {x: -12, k: 1.25, a: x - k * x, b: a + 20 * k, e: b - 20, gain: e - a, recul: -x, pente: k - 1}
    vary: {x: -40..-8 step 2, k: [1.2, 1.25, 1.5]}
    keep:
      - a = floor(a) and a <= 12
    text: >
      Un vieux thermomètre a des graduations régulières, mais il est faux. Quand il fait 0 °C, il indique {a}. Quand il
      fait 20 °C, il indique {b}.

      À quelle température indique-t-il la bonne valeur ?
    answer: -12
    unit: °C
    reward: {intelligence: 1, strength: 1}
    hint: >
      Regarde son erreur : comment change-t-elle quand il fait plus froid ?
    explanation: >
      L'erreur passe de {a} à {e} en 20 degrés : elle change de {pente} par degré. Pour effacer l'erreur de {a}, il faut
      descendre de {recul} degrés sous zéro.
    proof:
      unknowns: {coefficient: real, décalage: real, t: real}
      given:
        - coefficient * 0 + décalage = a
        - coefficient * 20 + décalage = b
        - coefficient * t + décalage = t
      find: t
