# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1443
    level: 1
    title: Le compteur miroir
    picture: 🚲
    strand: arithmetic
    family: counter
    ages: [8, 9]
    difficulty: 2
    topics: [place-value]
    let: {c: 3, n: 101 * c + 90, cc: c + 1}
    vary: {c: 1..8}
    text: >
      Ce nombre se lit pareil de gauche à droite et de droite à gauche. Le compteur avance.

      Quel sera le prochain nombre comme lui ?
    figure: {kind: row, shape: card, height: 16, items: ["{c}", "9", "{c}"]}
    answer: 404
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Le chiffre du milieu ne peut plus grandir. Lequel doit changer ?
    explanation: >
      Le chiffre des dizaines est déjà 9 : il faut passer à la centaine suivante. Le nombre commence et finit alors par
      {cc}, avec le plus petit chiffre possible au milieu : {answer}.
    proof:
      unknowns: {x: 100..999}
      given:
        - x > n
        - reverse(x) = x
      minimum: x

  - number: 1704
    level: 1
    title: Le compteur du carrosse
    picture: 🐎
    strand: arithmetic
    family: counter
    ages: [10, 11]
    difficulty: 2
    topics: [place-value]
    let: {a: 3, b: 2, n: 10000 * a + 1000 * b + 987}
    vary: {a: 1..6, b: 0..5}
    keep:
      - a != b
    text: >
      Les cinq chiffres de ce compteur de kilomètres sont tous différents.

      Quel sera le prochain nombre affiché dont les cinq chiffres sont tous différents ?
    figure: {kind: row, shape: card, height: 16, items: ["{a}", "{b}", "9", "8", "7"]}
    answer: 34012
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      La fin du nombre ne peut plus grandir sans répéter un chiffre. Que devient le chiffre des milliers ?
    explanation: >
      Après 987, les fins 988 à 999 répètent un chiffre : il faut changer de millier. On prend le premier millier permis,
      puis les plus petits chiffres encore libres, dans l'ordre : {answer}.
    proof:
      unknowns: {p: 0..9, q: 0..9, r: 0..9, s: 0..9, t: 0..9}
      given:
        - 10000 * p + 1000 * q + 100 * r + 10 * s + t > n
        - distinct(p, q, r, s, t)
      firm: [p, q, r, s, t]
      minimum: 10000 * p + 1000 * q + 100 * r + 10 * s + t
