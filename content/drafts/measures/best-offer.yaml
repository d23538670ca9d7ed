# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16021
    level: 1
    title: La barque à louer
    picture: 🛶
    strand: measure
    family: best-offer
    ages: [8, 10]
    difficulty: 1
    topics: [money, time]
    let:
      a: 3
      b: 8
      c: 12
      h: 1
      t: 60 * h + 50
      heures: h + 1
      juste: h * c + b + 2 * a
    vary: {a: 3..5, b: 7..11, c: 10..16, h: 1..2}
    keep: [t <= 180, 2 * a < b < 3 * a, b + a < c < b + 2 * a, c < 2 * b]
    text: >
      Voici les billets pour louer une barque. Anna veut ramer pendant {t:duration}. Combien d'écus doit-elle payer, au
      minimum ?
    figure:
      kind: row
      height: 26
      items:
        - {label: 🎟️, caption: "10 min : {a} écus"}
        - {label: 🎟️, caption: "30 min : {b} écus"}
        - {label: 🎟️, caption: "1 heure : {c} écus"}
    answer: 24
    unit: écu|écus
    reward: {strength: 1}
    hint: Anna a le droit de rendre la barque en avance.
    explanation: >
      Payer le temps tout juste coûte {juste} écus. Il vaut mieux prendre {heures} billets d'une heure, et rendre la
      barque en avance : {heures} × {c} = {answer} écus.
    proof:
      unknowns: {x: 0..18, y: 0..6, z: 0..3}
      firm: [x, y, z]
      given: [10 * x + 30 * y + 60 * z >= t]
      minimum: a * x + b * y + c * z

  - number: 16036
    level: 1
    title: Le vase qui revient
    picture: 🏺
    strand: measure
    family: best-offer
    ages: [10, 11]
    difficulty: 1
    topics: [money, decimals]
    let: {a: 6.5, g: 1.5, hausse: 1, h: 2.5, b: a + g, c: b + hausse, d: c + h}
    vary: {a: [4.5, 5, 6.5, 7, 8.5], g: [1.5, 2, 2.5, 3], hausse: [0.5, 1, 2], h: [1.5, 2.5, 3, 3.5, 4]}
    keep: ["distinct(g, h, hausse)"]
    text: >
      Un lutin achète un vase {a} écus et le vend {b} écus. Il le rachète {c} écus, puis le revend {d} écus.

      Combien d'écus a-t-il gagnés en tout ?
    answer: 4
    unit: écu|écus
    reward: {strength: 1}
    hint: Imagine que le deuxième vase n'est pas le même que le premier.
    explanation: >
      Ce sont deux affaires séparées : racheter plus cher ne fait rien perdre. Il gagne {b} - {a} = {g}, puis {d} - {c}
      = {h}. En tout, cela fait {answer} écus.
    proof:
      unknowns: {avant: positive, après: positive}
      given: [après = avant - a + b - c + d]
      find: après - avant

  - number: 16067
    level: 2
    title: Le troisième est offert
    picture: 🛍️
    strand: measure
    family: best-offer
    ages: [12, 13]
    difficulty: 1
    topics: [money, decimals]
    let: {a: 9.5, b: 8, c: 7.5, d: 5, e: 3.5, f: 2}
    vary: {a: [9, 9.5, 11, 12.5], b: [8, 8.5], c: [6, 6.5, 7.5], d: [4.5, 5, 5.5], e: [3, 3.5, 4], f: [1.5, 2, 2.5]}
    text: >
      Dans chaque lot de trois potions, la moins chère est offerte. Léon veut ces six potions, et fait les lots comme
      il veut.

      Combien d'écus paie-t-il, au minimum ?
    figure:
      kind: row
      shape: jug
      height: 18
      items:
        - {caption: "{d}", filled: 0.6}
        - {caption: "{a}", filled: 0.6}
        - {caption: "{f}", filled: 0.6}
        - {caption: "{c}", filled: 0.6}
        - {caption: "{e}", filled: 0.6}
        - {caption: "{b}", filled: 0.6}
    answer: 26
    unit: écu|écus
    reward: {strength: 1}
    hint: Quelle est la potion la plus chère qu'il puisse se faire offrir ?
    explanation: >
      Il met les trois plus chères ensemble, pour se faire offrir celle à {c} écus. La moins chère de toutes est
      offerte dans tous les cas. Il paie {a} + {b} + {d} + {e} = {answer} écus.
    proof:
      # An unknown is 1 if its potion is in the first lot, with the dearest. Adding 99 keeps a potion out of a `min`.
      unknowns: {p: 0..1, q: 0..1, r: 0..1, s: 0..1, t: 0..1}
      firm: [p, q, r, s, t]
      given: [p + q + r + s + t = 2]
      minimum: >
        a + b + c + d + e + f
        - min(a, b + 99 * (1 - p), c + 99 * (1 - q), d + 99 * (1 - r), e + 99 * (1 - s), f + 99 * (1 - t))
        - min(b + 99 * p, c + 99 * q, d + 99 * r, e + 99 * s, f + 99 * t)
