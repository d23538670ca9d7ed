# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1231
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
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: >
      Combien de cases y a-t-il avant la case {a} ? Où tombent-elles ?
    explanation: >
      Il y a {pas} cases avant la case {a}. Il y en a donc autant après la case {b} : {b} + {pas} = {answer}.
    proof:
      unknowns: {pli: real, dernier: real}
      given: [pli - a = b - pli, pli - 1 = dernier - pli]
      find: dernier

  - number: 1347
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

  - number: 1626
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
    reward: {intelligence: 2, strength: 1}
    hint: >
      Après le premier pli, additionne les numéros de deux cases superposées. Essaie ailleurs.
    explanation: >
      Après le premier pli, deux cases superposées font toujours {paire}, comme 1 + {n} ou 2 + {avant}. Où qu'elle soit,
      l'épingle traverse deux de ces paires : 2 × {paire} = {answer}.
    proof:
      unknowns: {a: 1..n / 4, b: 1..n, c: 1..n, d: 1..n}
      given: [a - 1 = n / 2 - b, b - 1 = n - c, a - 1 = n - d]
      find: a + b + c + d
