# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1409
    level: 1
    title: Le coffre du dragon
    picture: 🐉
    strand: arithmetic
    family: one-bag-left
    ages: [8, 9]
    difficulty: 2
    topics: [multiples, place-value, addition]
    let: {a: 47, b: 68, m: 35, i: 8, j: 5, aa: 10 * i + 10 - a mod 10, bb: 10 * j + 10 - b mod 10, c: 10 * (i + j - 4)}
    vary: {a: 21..79, b: 21..79, m: 21..89, i: 5..8, j: 2..5}
    keep:
      - distinct(0, a mod 10, b mod 10, aa mod 10, bb mod 10, m mod 10)
    text: >
      Le dragon emporte un coffre. Avec tous les autres écus, on fait des piles de 10, sans reste.

      Combien d'écus emporte-t-il ?
    figure: {kind: row, shape: chest, items: ["{a}", "{bb}", "{m}", "{aa}", "{b}"]}
    answer: 35
    unit: écus
    reward: {intelligence: 1, agility: 2}
    hint: >
      Pour savoir s'il y a un reste, un seul chiffre de chaque nombre suffit.
    explanation: >
      Seuls les chiffres des unités comptent. {a} et {aa} font ensemble des piles complètes ; {b} et {bb} aussi. Le dragon
      emporte donc le coffre de {answer} écus.
    proof:
      unknowns: {emporté: [a, b, aa, bb, m]}
      given:
        - (sum(figure) - emporté) mod 10 = 0
      find: emporté

  - number: 1523
    level: 1
    title: Le coffre oublié
    picture: 🏴‍☠️
    strand: arithmetic
    family: one-bag-left
    ages: [10, 11]
    difficulty: 3
    topics: [multiples, addition]
    let: {p: 18, q: 15, r: 16, s: 19, t: 2 * (p + q) - r - s, m: 20, petit: p + q, grand: 2 * petit, tout: 3 * petit + m}
    vary: {p: 11..22, q: 11..22, r: 13..29, s: 13..29, m: 11..29}
    keep:
      - 10 < t < 40 and distinct(p, q, r, s, t, m)
      - (p - m) mod 3 * ((q - m) mod 3) * ((r - m) mod 3) * ((s - m) mod 3) * ((t - m) mod 3) != 0
    text: >
      Deux pirates emportent cinq de ces coffres, sans les ouvrir. L'un a le double des écus de l'autre.

      Combien d'écus contient le coffre qui reste ?
    figure: {kind: row, shape: chest, items: ["{r}", "{p}", "{t}", "{m}", "{s}", "{q}"]}
    answer: 20
    unit: écus
    reward: {intelligence: 1, agility: 2}
    hint: >
      Une part pour l'un, deux parts pour l'autre : que peux-tu dire du total emporté ?
    explanation: >
      Le total emporté fait trois parts égales : c'est un multiple de 3. Il y a {tout} écus en tout, et seul {answer}
      laisse un multiple de 3. On a bien {p} + {q} = {petit} et {r} + {s} + {t} = {grand}.
    proof:
      unknowns: {a: 0..2, b: 0..2, c: 0..2, d: 0..2, e: 0..2, f: 0..2}
      given:
        - (a = 0) + (b = 0) + (c = 0) + (d = 0) + (e = 0) + (f = 0) = 1
        - >
          p * (a = 2) + q * (b = 2) + r * (c = 2) + s * (d = 2) + t * (e = 2) + m * (f = 2) = 2 * (p * (a = 1) + q * (b =
          1) + r * (c = 1) + s * (d = 1) + t * (e = 1) + m * (f = 1))
      firm: [a, b, c, d, e, f]
      find: p * (a = 0) + q * (b = 0) + r * (c = 0) + s * (d = 0) + t * (e = 0) + m * (f = 0)
