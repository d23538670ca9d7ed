# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17069
    level: 3
    title: Les essaims géants
    picture: 🐝
    strand: arithmetic
    family: great-powers
    ages: [14, 16]
    difficulty: 1
    topics: [powers]
    let:
      j: 2
      base: 2^j
      n: 9
      exposant: cell("¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹", 1, n)
      m: n + 1
    vary: {j: 2..3, n: 4..9}
    text: >
      {base} essaims de {base}{exposant} abeilles chacun se réunissent. La reine écrit le nombre total d'abeilles comme
      une puissance de 2.

      Quel est l'exposant ?
    answer: 20
    reward: {strength: 1}
    hint: >
      Écris d'abord le total comme une puissance de {base}.
    explanation: >
      Multiplier par {base} ajoute un seul facteur : le total est un produit de {m} facteurs {base}. Chacun contient {j}
      facteurs 2, donc l'exposant est {m} × {j} = {answer}.
    proof:
      unknowns: {e: 1..99}
      given:
        - 2^e = base * base^n
      find: e

  - number: 17070
    level: 3
    title: Le duel des géants
    picture: 🌌
    strand: arithmetic
    family: great-powers
    ages: [14, 16]
    difficulty: 2
    topics: [powers]
    let:
      a: 8
      b: 5
      p: 6
      q: 15
      chiffres: '"¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹"'
      ea: cell(chiffres, 1, a)
      eb: cell(chiffres, 1, b)
      va: 2^a
      vb: 3^b
      vp: p^3
      vq: q^2
    vary: {a: 6..8, b: 4..5, p: 5..7, q: 10..19}
    keep:
      - distinct(va, vb, vp, vq)
      - max(va, vb, vp, vq) < 2.2 * min(va, vb, vp, vq)
      - vq != max(va, vb, vp, vq) or q < 16
    text: >
      Quatre géants se vantent du nombre d'étoiles qu'ils ont comptées.

      Lequel de ces nombres est le plus grand ?
    kind: choice
    choices:
      - {text: "2{ea}⁰", value: 2^(10 * a)}
      - {text: "3{eb}⁰", value: 3^(10 * b)}
      - {text: "{p}³⁰", value: p^30}
      - {text: "{q}²⁰", value: q^20}
    answer: A
    reward: {strength: 1}
    hint: >
      Les quatre exposants sont des multiples d'un même nombre.
    explanation: >
      Ce sont les puissances dixièmes de 2{ea}, 3{eb}, {p}³ et {q}². Il suffit donc de comparer {va}, {vb}, {vp} et {vq}.
    proof:
      maximum: choice
