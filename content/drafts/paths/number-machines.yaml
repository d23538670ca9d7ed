# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13023
    level: 1
    title: Les trois sortilèges
    picture: 🪄
    strand: arithmetic
    family: number-machines
    ages: [8, 10]
    difficulty: 1
    topics: [algorithms, multiplication]
    let: {a: 5, b: 3, c: 8, gain: a * b}
    vary: {a: 4..9, b: 2..5, c: 2..9}
    keep:
      - distinct(a, b, c)
    text: >
      Ton coffre est plein d'écus, mais tu ne sais pas combien. Tu lui lances trois sorts.

      Quel ordre te rend le plus riche ?
    kind: choice
    choices:
      - {text: "× {b}, puis + {a}, puis − {c}", value: a - c}
      - {text: "+ {a}, puis − {c}, puis × {b}", value: (a - c) * b}
      - {text: "− {c}, puis × {b}, puis + {a}", value: a - c * b}
      - {text: "+ {a}, puis × {b}, puis − {c}", value: a * b - c}
    answer: D
    reward: {strength: 1}
    hint: Que vaut-il mieux multiplier, un cadeau ou une perte ?
    explanation: >
      Ton trésor est multiplié par {b} dans tous les cas. Le cadeau doit l'être aussi, pour rapporter {a} × {b} = {gain}
      écus, mais pas la perte. On ajoute donc avant de multiplier, et on enlève après : c'est l'ordre {answer}.
    proof:
      # A choice's value is what it gives beyond n * b. The same one must win, whatever the chest holds.
      unknowns: {n: 10..200}
      given:
        - n * b + choice = max((n + a) * b - c, n * b + a - c, (n + a - c) * b, (n - c) * b + a)
      firm: [n]
      find: choice

  - number: 13064
    level: 2
    title: Les machines jumelles
    picture: ⚙️
    strand: arithmetic
    family: number-machines
    ages: [12, 13]
    difficulty: 1
    topics: [algebra, algorithms]
    let: {k: 14, m: 5, écart: (m - 1) * k, f: m - 1}
    vary: {k: 4..15, m: 3..6}
    text: >
      Léa et Sami partent du même nombre, et chacun suit ses flèches. La lettre n cache le même nombre pour les deux. À
      la fin, Léa obtient {écart} de plus que Sami.

      Combien vaut n ?
    figure:
      kind: network
      height: 21
      nodes:
        A: {at: [0, 1.2], label: Léa}
        B: {at: [2.5, 1.2], label: "+ n"}
        C: {at: [5, 1.2], label: "× {m}"}
        D: {at: [0, 0], label: Sami}
        E: {at: [2.5, 0], label: "× {m}"}
        F: {at: [5, 0], label: "+ n"}
      edges: [{nodes: A B C, arrow: true}, {nodes: D E F, arrow: true}]
    answer: 14
    reward: {strength: 1}
    hint: Essaie avec le départ le plus simple possible.
    explanation: >
      Le départ est multiplié par {m} chez les deux : il ne compte pas. Le nombre ajouté compte {m} fois chez Léa, et
      une seule fois chez Sami. L'écart le contient donc {f} fois : {écart} ÷ {f} = {answer}.
    proof:
      unknowns: {x: real, ajout: real}
      given:
        - (x + ajout) * m = x * m + ajout + écart
      find: ajout

  - number: 13056
    level: 2
    title: Remonter la machine
    picture: 🕳️
    strand: arithmetic
    family: number-machines
    ages: [12, 13]
    difficulty: 2
    topics: [algorithms, multiples]
    let: {k: 3, n: 15, a: 2 * n, b: 4 * n, c: a - k, x: 8 * n, y: b - k, z: 2 * c}
    vary: {k: [3, 5, 7], n: 5..15 step 2}
    keep:
      - n > k
    text: >
      Si un nombre est pair, la machine le divise par 2. Sinon, elle lui ajoute {k}. Un nombre entier y passe trois fois
      de suite et devient {n}.

      Trouve tous les départs possibles.
    figure:
      kind: network
      nodes:
        A: {at: [0, 0], label: "?"}
        B: {at: [2, 0], label: ""}
        C: {at: [4, 0], label: ""}
        D: {at: [6, 0], label: "{n}"}
      edges: [{nodes: A B C D, arrow: true}]
    kind: set
    answer: [54, 57, 120]
    reward: {strength: 1}
    hint: Remonte étape par étape. Un nombre impair peut-il venir d'une addition ?
    explanation: >
      L'addition donne toujours un nombre pair : {n} vient donc de {a}, qui vient de {b} ou de {c}. Enfin, {b} vient de
      {x} ou de {y}, mais {c}, impair, ne vient que de {z}.
    proof:
      start: {départ: 1, t: 1, passages: 0}
      moves:
        - {if: passages = 0 and départ < 10 * n, set: {départ: départ + 1, t: t + 1}}
        - {if: passages < 3, set: {t: "if(t mod 2 = 0, t / 2, t + k)", passages: passages + 1}}
      until: passages = 3 and t = n
      firm: [passages]
      all: départ

  - number: 13069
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
      Après un passage, on a {s} et {d} ; après deux, {aa} et {bb}. Deux passages doublent les nombres, car (x + y) + (x -
      y) = 2x. On double donc {k} fois : {b} × {p} = {answer}.
    proof:
      start: {x: a, y: b, fois: 0}
      moves:
        - {set: {x: x + y, y: abs(x - y), fois: fois + 1}}
      until: fois = n
      find: min(x, y)

  - number: 13073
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
      - {text: "({x1} ; {y1})", value: 1000 * x1 + y1}
      - {text: "({x2} ; {y2})", value: 1000 * x2 + y2}
      - {text: "({x3} ; {y3})", value: 1000 * x3 + y3}
      - {text: "({x4} ; {y4})", value: 1000 * x4 + y4}
      - {text: "({x} ; {y})", value: 1000 * x + y}
    answer: E
    reward: {strength: 1}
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
