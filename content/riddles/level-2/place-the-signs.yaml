# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2207
    level: 2
    title: Ombre et lumière
    picture: 🌗
    strand: arithmetic
    family: place-the-signs
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, addition]
    let:
      a: 3
      b: 13
      c: 9
      d: 7
      e: 18
      tout: a + b + c + d + e
      moins: b + c + d
      but: tout - 2 * moins
      baisse: 2 * moins
    vary: {a: 2..8, b: 11..17, c: 7..12, d: 3..9, e: 15..23}
    keep:
      - but < 0
      - distinct(a, e, a + e, b, c, d, b + c, b + d, c + d, b + c + d)
    text: >
      En partant de zéro, la magicienne ajoute certaines de ces cartes et soustrait toutes les autres. Elle obtient {but}.

      Quelles cartes a-t-elle soustraites ?
    figure: {kind: row, shape: card, height: 18, items: ["{c}", "{a}", "{e}", "{d}", "{b}"]}
    kind: set
    answer: [7, 9, 13]
    reward: {intelligence: 2, strength: 1}
    hint: >
      Ajoute d'abord tout. De combien le total baisse-t-il si tu soustrais une carte au lieu de l'ajouter ?
    explanation: >
      En ajoutant tout, on obtient {tout} : c'est {baisse} de trop. Soustraire une carte au lieu de l'ajouter fait baisser
      le total de son double. Il faut donc des cartes qui font {moins} : {b} + {c} + {d}.
    proof:
      unknowns: {p: [-1, 1], q: [-1, 1], r: [-1, 1], s: [-1, 1], t: [-1, 1], carte: [a, b, c, d, e]}
      given:
        - p * a + q * b + r * c + s * d + t * e = but
        - p * a = -carte or q * b = -carte or r * c = -carte or s * d = -carte or t * e = -carte
      all: carte
