# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3212
    level: 3
    title: Les bonds du kangourou
    picture: 🦘
    strand: logic
    family: number-machines
    ages: [14, 16]
    difficulty: 2
    topics: [space, multiples, algebra]
    let:
      u: 9
      v: 10
      x: 2 * u + v
      y: u + 2 * v
      e: 1
      x1: x + e
      y1: y + 3
      x2: x - 4
      y2: y - 3 * e
      y3: y - 5
      x3: 2 * y3 + 3
      x4: x + 5
      y4: y - 3
    vary: {u: 7..14, v: 4..12, e: [-1, 1]}
    text: >
      Un kangourou part de (0 ; 0). Chaque bond ajoute à ses coordonnées soit (2 ; 1), soit (1 ; 2).

      Lequel de ces points peut-il atteindre ?
    kind: choice
    choices:
      - {text: "({x} ; {y})", value: 1000 * x + y}
      - {text: "({x2} ; {y2})", value: 1000 * x2 + y2}
      - {text: "({x3} ; {y3})", value: 1000 * x3 + y3}
      - {text: "({x4} ; {y4})", value: 1000 * x4 + y4}
      - {text: "({x1} ; {y1})", value: 1000 * x1 + y1}
    answer: A
    reward: {intelligence: 1, agility: 1}
    hint: Que devient la somme des coordonnées ? Et jusqu'où l'une peut-elle dépasser l'autre ?
    explanation: >
      Chaque bond ajoute 3 à la somme des coordonnées, qui reste un multiple de 3. De plus, l'abscisse ne dépasse jamais
      le double de l'ordonnée. Il reste ({x} ; {y}) : {u} bonds de la première sorte et {v} de la seconde.
    proof:
      # A point's value is 1000 x + y.
      unknowns: {plats: 0..60, hauts: 0..60}
      given:
        - choice = 1000 * (2 * plats + hauts) + plats + 2 * hauts
      find: choice

  - number: 3237
    level: 3
    title: Somme et différence
    picture: 💾
    strand: patterns
    family: number-machines
    ages: [14, 16]
    difficulty: 1
    topics: [algorithms, powers, algebra]
    let: {a: 7, b: 4, k: 5, n: 2 * k, s: a + b, d: a - b, aa: 2 * a, bb: 2 * b, p: 2^k}
    vary: {a: 3..9, b: 1..a - 1, k: 5..8}
    keep:
      - b > 1
    text: >
      Deux nombres sont au tableau : {a} et {b}. Un programme les remplace par leur somme et leur différence (le grand
      moins le petit). On le lance {n} fois de suite.

      Quel est alors le plus petit des deux nombres ?
    answer: 128
    reward: {strength: 1}
    hint: Compare les nombres de départ à ceux qu'on obtient après deux passages.
    explanation: >
      Après un passage, on a {s} et {d} ; après deux, {aa} et {bb}. Deux passages doublent les deux nombres, car x + y
      et x − y ont pour somme 2x et pour différence 2y. On double donc {k} fois : {b} × {p} = {answer}.
    proof:
      start: {x: a, y: b, fois: 0}
      moves:
        - {set: {x: x + y, y: abs(x - y), fois: fois + 1}}
      until: fois = n
      find: min(x, y)
