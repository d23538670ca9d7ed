# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2433
    level: 2
    title: Le chantier des lutins
    picture: 🏰
    strand: logic
    family: cheapest-roads
    ages: [12, 13]
    difficulty: 2
    topics: [algorithms, time]
    let: {a: 4, b: 9, c: 7, d: 3, f: 4, h1: a + c, h3: b + d, écart: abs(h1 - h3)}
    vary: {a: 2..5, b: 6..12, c: 6..12, d: 2..5, f: 3..5}
    keep:
      - 1 <= écart < f and f < max(b, c)
    text: >
      Les ronds donnent la durée de cinq travaux, en jours. On peut en mener plusieurs à la fois, mais une flèche oblige
      à finir l'un avant de commencer l'autre. Un sort rend un seul travail, au choix, instantané.

      En combien de jours, au minimum, peut-on tout finir ?
    figure:
      kind: network
      height: 22
      nodes:
        A: {at: [0, 1.6], label: "{a}"}
        B: {at: [0, 0], label: "{b}"}
        C: {at: [3, 1.6], label: "{c}"}
        D: {at: [3, 0], label: "{d}"}
        F: {at: [6, 0.8], label: "{f}"}
      edges: [{nodes: A C F, arrow: true}, {nodes: B D F, arrow: true}, {nodes: A D, arrow: true}]
      description: >
        Cinq ronds. En haut, une flèche va d'un rond {a} à un rond {c}. En bas, une flèche va d'un rond {b} à un rond
        {d}. Une autre va du premier rond du haut au second du bas. Du second rond de chaque ligne, une flèche va au
        dernier rond, {f}.
    answer: 12
    unit: jours
    reward: {intelligence: 1, agility: 1}
    hint: >
      Si tu supprimes un des travaux les plus longs, qui fait encore attendre le dernier ?
    explanation: >
      Avant le dernier travail, le haut demande {h1} jours et le bas {h3}. Raccourcir un seul côté gagne au mieux
      {écart} {écart|jour|jours}, car on attend l'autre. Le sort sur le dernier travail en gagne {f} : il reste {answer}
      jours.
    proof:
      # `sort` is the rank of the task that takes no time. Each task starts as soon as it may.
      unknowns: {sort: 1..5}
      firm: [sort]
      minimum: >-
        max(a * (sort != 1) + c * (sort != 3), max(a * (sort != 1), b * (sort != 2)) + d * (sort != 4)) + f * (sort != 5)
