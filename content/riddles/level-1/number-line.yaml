# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1544
    level: 1
    title: Saute-mouton
    picture: 🐑
    strand: measure
    family: number-line
    ages: [10, 11]
    difficulty: 2
    topics: [decimals, symmetry, length]
    let: {i: 27, j: 18, a: i / 10, e: j / 10, b: a + e}
    vary: {i: 21..59, j: 13..29}
    keep:
      - i mod 10 != 0 and j mod 5 != 0 and (i + j) mod 10 != 0
      - distinct(a, b, answer)
    text: >
      Sur cette droite graduée, le champignon est à {a} et la fleur à {b}. Le mouton fait deux sauts. Chaque obstacle
      est juste au milieu d'un saut. De combien le mouton avance-t-il en tout ?
    figure:
      kind: drawing
      height: 25
      points: {G: [-1, 0], A: [0, 0], C: [1.8, 0], B: [3.6, 0], F: [6.3, 0], D: [9, 0], H: [10, 0]}
      segments: [G H]
      arcs:
        - {center: C, from: B, to: A, dashed: true}
        - {center: F, from: D, to: B, dashed: true}
      dots: A C B F D
      labels:
        - {label: 🐑, at: [-0.8, 0.7]}
        - {label: 🍄, at: [1.8, 0.7]}
        - {label: 🌻, at: [6.3, 0.7]}
        - {label: "{a}", at: [1.8, -0.6]}
        - {label: "{b}", at: [6.3, -0.6]}
      description: >
        Une droite graduée, avec le champignon sur {a} et la fleur sur {b}. Le mouton part à gauche du champignon, se pose
        entre les deux, puis à droite de la fleur.
    answer: 3.6
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Quelle part de chaque saut se trouve entre le champignon et la fleur ?
    explanation: >
      Du champignon à la fleur, il y a {b} - {a} = {e} : c'est la moitié du premier saut, plus la moitié du second. Les
      deux sauts entiers font le double, soit {answer}.
    proof:
      unknowns: {départ: real, pause: real, arrivée: real}
      given:
        - a - départ = pause - a
        - b - pause = arrivée - b
      find: arrivée - départ

  - number: 1608
    level: 1
    title: Trois bêtes sur la ligne
    picture: 🐾
    strand: measure
    family: number-line
    ages: [10, 12]
    difficulty: 3
    topics: [decimals, algebra]
    let:
      pas: 0.3
      i: 21
      a: i / 10
      m: 2
      n: 6
      b: a + m * pas
      c: a + n * pas
      s: a + b
      t: b + c
      écart: t - s
      avance: m * pas
      double: 2 * a
    vary: {pas: [0.2, 0.3, 0.4, 0.6], i: 11..45, m: 1..3, n: 5..7}
    keep:
      - n != 2 * m
    text: >
      Chaque animal est sur un nombre de cette droite graduée.

      🐸 + 🐌 = {s}

      🐌 + 🐞 = {t}

      Sur quel nombre est 🐸 ?
    figure:
      kind: scale
      from: -1
      to: 8
      numbers: false
      marks: [{at: 0, label: 🐸}, {at: m, label: 🐌}, {at: n, label: 🐞}]
    answer: 2.1
    reward: {intelligence: 2, strength: 2}
    hint: >
      L'escargot est dans les deux sommes. D'où vient leur différence ?
    explanation: >
      De la grenouille à la coccinelle, il y a {t} - {s} = {écart}, en {n} intervalles de {pas}. L'escargot, {m}
      {m|intervalle|intervalles} après la grenouille, vaut {avance} de plus qu'elle. Deux grenouilles font donc {s} -
      {avance} = {double}, et une seule {answer}.
    proof:
      unknowns: {origine: real, unité: positive}
      given:
        - 2 * origine + (cell(figure, 1, 1) + cell(figure, 1, 2)) * unité = s
        - 2 * origine + (cell(figure, 1, 2) + cell(figure, 1, 3)) * unité = t
      find: origine + cell(figure, 1, 1) * unité
