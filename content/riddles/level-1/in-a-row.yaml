# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1612
    level: 1
    title: Les cinq poupées
    picture: 🪆
    strand: arithmetic
    family: in-a-row
    ages: [10, 11]
    difficulty: 1
    topics: [decimals, addition, patterns]
    let: {i: 47, m: i / 10, s: 2 * m}
    vary: {i: 31..79}
    keep:
      - i mod 5 != 0
    text: >
      Chaque poupée dépasse la précédente de la même hauteur. La première et la dernière font {s} cm en tout.

      Combien font les trois autres en tout ?
    figure:
      kind: row
      height: 18
      items:
        - {label: 🪆, size: 0.6}
        - {label: 🪆, size: 0.7}
        - {label: 🪆, size: 0.8}
        - {label: 🪆, size: 0.9}
        - {label: 🪆, size: 1}
    answer: 14.1
    unit: cm
    reward: {strength: 1}
    hint: >
      Compare la première et la dernière à celle du milieu.
    explanation: >
      Ce que la première a de moins que celle du milieu, la dernière l'a de plus : celle du milieu mesure donc {s} ÷ 2 =
      {m} cm. Ses deux voisines se compensent aussi : 3 × {m} = {answer}.
    proof:
      unknowns: {a: positive, b: positive, c: positive, d: positive, e: positive}
      given:
        - b - a = c - b = d - c = e - d > 0
        - a + e = s
      find: b + c + d
