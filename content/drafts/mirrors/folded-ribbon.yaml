# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11001
    level: 1
    title: Le ruban de Capucine
    picture: 🎀
    strand: geometry
    family: folded-ribbon
    ages: [8, 9]
    difficulty: 1
    topics: [symmetry, addition]
    let: {n: 20, k: 6, avant: n - 1, pas: k - 1}
    vary: {n: 16..40 step 2, k: 4..7}
    text: >
      Capucine plie ce ruban en deux : le 1 tombe sur le {n}.

      Sur quel numéro tombe le {k} ?
    figure: {kind: grid, cells: "1 2 3 … {avant} {n}"}
    answer: 15
    reward: {strength: 1}
    hint: >
      Où tombe la deuxième case ? Et la troisième ?
    explanation: >
      Quand on avance d'un côté, on recule de l'autre. De 1 à {k}, on avance de {pas} cases. On recule donc d'autant : {n}
      - {pas} = {answer}.
    proof:
      unknowns: {pli: real, case: real}
      given: [pli - 1 = n - pli, pli - k = case - pli]
      find: case

  - number: 11002
    level: 1
    title: L'écharpe du yéti
    picture: 🧣
    strand: geometry
    family: folded-ribbon
    ages: [8, 9]
    difficulty: 3
    topics: [symmetry, addition]
    let: {a: 6, b: 15, pas: a - 1}
    vary: {a: 4..9, b: 13..26}
    keep: [(a + b) mod 2 = 1]
    text: >
      Le yéti plie son écharpe en deux, bout sur bout. Le {a} tombe sur le {b}.

      Quel est le dernier numéro ?
    figure: {kind: grid, cells: "1 2 3 … ?"}
    answer: 20
    reward: {strength: 1}
    hint: >
      Combien de cases y a-t-il avant la case {a} ? Où tombent-elles ?
    explanation: >
      Il y a {pas} cases avant la case {a}. Il y en a donc autant après la case {b} : {b} + {pas} = {answer}.
    proof:
      unknowns: {pli: real, dernier: real}
      given: [pli - a = b - pli, pli - 1 = dernier - pli]
      find: dernier

  - number: 11003
    level: 1
    title: L'épingle du tailleur
    picture: 📍
    strand: geometry
    family: folded-ribbon
    ages: [10, 12]
    difficulty: 3
    topics: [symmetry, addition]
    let: {n: 40, avant: n - 1, paire: n + 1}
    vary: {n: 20..100 step 4}
    text: >
      On plie ce ruban en deux, bout sur bout, puis encore en deux. Une épingle traverse quatre cases.

      Quelle est la somme de leurs numéros ?
    figure: {kind: grid, cells: "1 2 3 … {avant} {n}"}
    answer: 82
    reward: {strength: 1}
    hint: >
      Après le premier pli, additionne les numéros de deux cases superposées. Essaie ailleurs.
    explanation: >
      Après le premier pli, deux cases superposées font toujours {paire}, comme 1 + {n} ou 2 + {avant}. Où qu'elle soit,
      l'épingle traverse deux de ces paires : 2 × {paire} = {answer}.
    proof:
      unknowns: {a: 1..n / 4, b: 1..n, c: 1..n, d: 1..n}
      given: [a - 1 = n / 2 - b, b - 1 = n - c, a - 1 = n - d]
      find: a + b + c + d

  - number: 11063
    level: 2
    title: La droite pliée
    picture: 📏
    strand: geometry
    family: folded-ribbon
    ages: [12, 13]
    difficulty: 1
    topics: [negatives, symmetry]
    let: {a: -7, b: 3, c: 9, m: (a + b) / 2, écart: c - b}
    vary: {a: -12..-5, b: 1..4, c: 7..15}
    keep: [(a + b) mod 2 = 0, a + b != 0, c != -a]
    text: >
      On plie cette droite graduée : le nombre {a} tombe exactement sur le nombre {b}.

      Sur quel nombre tombe {c} ?
    figure:
      kind: drawing
      points: {A: [a, 0], B: [b, 0], C: [c, 0], D: [c + 2, 0], O: [a + b - c - 3, 0]}
      segments: [O D]
      dots: A B C
      labels: [{label: "{a}", at: [a, -2.5]}, {label: "{b}", at: [b, -2.5]}, {label: "{c}", at: [c, -2.5]}]
    answer: -13
    reward: {strength: 1}
    hint: >
      Le pli n'est pas sur zéro. Quand on avance d'un côté du pli, que fait-on de l'autre ?
    explanation: >
      Le nombre {c} est {écart} unités à droite de {b}. Il tombe donc {écart} unités à gauche de {a}, sur {answer}. Le pli
      est sur {m}.
    proof:
      unknowns: {pli: real, x: real}
      given: [pli - a = b - pli, pli - x = c - pli]
      find: x
