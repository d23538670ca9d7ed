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
    topics: [length, symmetry]
    let: {plié: 20, trou: 4, dessus: plié - trou, g: dessus / 3}
    vary: {plié: [15, 20, 25, 30], trou: 4..8}
    keep: [plié / 5 <= trou <= plié / 3]
    text: >
      Capucine a replié les deux bouts de son ruban, bien à plat. Le voici de côté.

      Combien mesure le ruban déplié ?
    figure:
      kind: drawing
      height: 30
      points: {A: [0, 0], B: [plié, 0], C: [plié, plié / 25], D: [g + trou, plié / 25], E: [g, plié / 25], F: [0, plié / 25]}
      segments: [E F A B C D]
      dots: D E
      lengths: [{points: A B, label: "{plié} cm"}, {points: E D, label: "{trou} cm"}]
      description: >
        Un ruban vu de côté, ses deux bouts repliés par-dessus, l'un vers l'autre. D'un pli à l'autre, il y a {plié} cm.
        Entre les deux bouts, il reste {trou} cm.
    answer: 36
    unit: cm
    reward: {strength: 1}
    hint: Inutile de connaître chaque bout replié. Combien mesurent-ils ensemble ?
    explanation: >
      Le dessous mesure {plié} cm. Les deux bouts repliés le recouvrent, sauf {trou} cm : ensemble, ils mesurent {dessus} cm.
      Le ruban mesure {plié} + {dessus} = {answer} cm.
    proof:
      unknowns: {gauche: positive, droite: positive}
      given: [gauche + trou + droite = plié]
      find: gauche + plié + droite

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
