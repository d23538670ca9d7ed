# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2428
    level: 2
    title: La machine du sorcier
    picture: 🧙
    strand: arithmetic
    family: fewest-presses
    ages: [12, 13]
    difficulty: 2
    topics: [multiples, algorithms]
    let: {p: 3, k: 4, j: 0, t: 2 * p, n: p^k * 2^j, d: k - j}
    vary: {p: [3, 5], k: 3..6, j: 0..2}
    keep:
      - n <= 3200
    text: >
      L'écran affiche 1. La machine n'a que ces deux touches, et le sorcier veut afficher {n}.

      Combien de fois doit-il appuyer, au minimum ?
    figure: {kind: row, shape: card, height: 14, items: ["×{t}", ÷2]}
    answer: 8
    unit: fois
    reward: {intelligence: 2}
    hint: Décompose le nombre visé en facteurs. Quelle touche apporte chacun ?
    explanation: >
      Le nombre {n} contient {k} fois le facteur {p}, que seule la touche « × {t} » apporte : {k} appuis. Elle apporte
      aussi {k} facteurs 2, dont {d} de trop, à enlever avec « ÷ 2 » : {answer} appuis en tout.
    proof:
      start: {x: 1}
      moves:
        - {set: {x: x * t}}
        - {set: {x: x / 2}}
      until: x = n
      minimum: cost
