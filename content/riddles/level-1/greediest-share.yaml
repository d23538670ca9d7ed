# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1636
    level: 1
    title: L'écureuil gourmand
    picture: 🐿️
    strand: logic
    family: greediest-share
    ages: [10, 11]
    difficulty: 2
    topics: [logic, addition]
    let: {m: 6, n: 5 * m + 1, a: m - 2, b: m - 1, c: m + 1, d: m + 2, presque: 5 * m}
    vary: {m: 4..10}
    text: >
      Cinq écureuils se partagent {n} noix. Leurs parts sont toutes différentes. Le plus gourmand a la plus grosse.

      Quel est le plus petit nombre de noix qu'il peut avoir ?
    answer: 9
    unit: noix
    reward: {strength: 1, agility: 1}
    hint: Pour qu'il en ait peu, les autres doivent en avoir presque autant que lui.
    explanation: >
      Avec {d} noix pour le gourmand, on en place au plus {d} + {c} + {m} + {b} + {a} = {presque}. Il en reste une, que lui
      seul peut prendre sans égaler un autre : il en a {answer}.
    proof:
      unknowns: {p1: 0..n, p2: 0..n, p3: 0..n, p4: 0..n, p5: 0..n}
      given:
        - p1 < p2 < p3 < p4 < p5
        - p1 + p2 + p3 + p4 + p5 = n
      minimum: p5
