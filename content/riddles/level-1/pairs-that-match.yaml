# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1242
    level: 1
    title: Le bal des cartes
    picture: 💃
    strand: arithmetic
    family: pairs-that-match
    ages: [8, 9]
    difficulty: 1
    topics: [addition]
    let: {p: 7, q: 16, r: 24, s: 60, pp: s - p, qq: s - q, rr: s - r}
    vary: {p: 3..9, q: 12..19, r: 21..24, s: 51..69}
    keep:
      - distinct(p mod 10, q mod 10, r mod 10)
    text: >
      Ces cartes dansent deux par deux. Les trois couples ont le même total.

      Quel est ce total ?
    figure: {kind: row, shape: card, items: ["{q}", "{pp}", "{rr}", "{p}", "{r}", "{qq}"]}
    answer: 60
    reward: {strength: 1}
    hint: >
      Avec qui la plus petite carte doit-elle danser ?
    explanation: >
      La plus petite carte va forcément avec la plus grande : {p} + {pp} = {answer}. Les autres suivent : {q} + {qq} = {r}
      + {rr} = {answer}.
    proof:
      unknowns:
        a: [p, q, r, pp, qq, rr]
        b: [p, q, r, pp, qq, rr]
        c: [p, q, r, pp, qq, rr]
        d: [p, q, r, pp, qq, rr]
        e: [p, q, r, pp, qq, rr]
        f: [p, q, r, pp, qq, rr]
      given:
        - a < b and c < d and e < f and a < c < e
        - distinct(a, b, c, d, e, f)
        - a + b = c + d = e + f
      find: a + b

  - number: 1709
    level: 1
    title: La carte retournée
    picture: 🎴
    strand: arithmetic
    family: pairs-that-match
    ages: [8, 10]
    difficulty: 2
    topics: [multiplication, multiples]
    let: {n: 36, p: 4, q: 3, r: 2, pp: n / p, qq: n / q}
    vary: {n: [24, 30, 36, 40, 48, 60], p: 3..6, q: 2..p - 1, r: [2, 3, 4, 10, 12, 15, 18, 20, 24]}
    keep:
      - n mod p = 0 and n mod q = 0 and n mod r = 0
      - distinct(p, q, r, pp, qq, n / r) and r < n
      - q < p and p < pp and qq <= 16
    text: >
      On multiplie ces cartes deux par deux. Les trois paires donnent le même résultat.

      Quel nombre entier cache la dernière carte ?
    figure: {kind: row, shape: card, items: ["{p}", "{qq}", "{r}", "{q}", "{pp}", "?"]}
    answer: 18
    reward: {intelligence: 1, strength: 1}
    hint: >
      Deux paires sont déjà visibles. Cherche un même résultat dans deux tables.
    explanation: >
      Deux paires sont visibles : {p} × {pp} = {q} × {qq} = {n}. La carte {r} reste seule, et {r} × {answer} = {n}.
    proof:
      unknowns:
        a: [p, q, r, pp, qq]
        b: [p, q, r, pp, qq]
        c: [p, q, r, pp, qq]
        d: [p, q, r, pp, qq]
        e: [p, q, r, pp, qq]
        x: 1..n * n
      given:
        - a < b and c < d and a < c
        - distinct(a, b, c, d, e)
        - a * b = c * d
        - a * b = e * x
      firm: [a, b, c, d, e, x]
      find: x
