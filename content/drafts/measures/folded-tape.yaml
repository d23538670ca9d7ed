# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16025
    level: 1
    title: Le ruban du tailleur
    picture: 🧵
    strand: measure
    family: folded-tape
    ages: [8, 10]
    difficulty: 2
    topics: [length, symmetry]
    let: {a: 12, pas: 5, loin: 8, b: a + pas, d: b + loin, c: d + pas}
    vary: {a: 11..35, pas: 4..7, loin: 6..12 step 2}
    text: >
      Ce ruban à mesurer est plié. Le {a} est en face du {c}.

      Quel nombre est en face du {b} ?
    figure:
      kind: drawing
      points:
        {A: [0, 8], B: [50, 8], C: [50, 0.6], D: [0, 0.6], E: [0, -0.6], F: [50, -0.6], G: [50, -8], H: [0, -8], O: [50, 0],
         I: [10, 2.2], J: [10, -2.2], K: [34, 2.2], L: [34, -2.2]}
      segments: [A B, D C F E, H G, I J, K L]
      arcs: [{center: O, from: G, to: B}]
      labels:
        - {at: [10, 5], label: "{a}"}
        - {at: [10, -5], label: "{c}"}
        - {at: [34, 5], label: "{b}"}
        - {at: [34, -5], label: "?"}
    answer: 25
    reward: {strength: 1}
    hint: Va vers le pli. En haut, les nombres grandissent. Et en bas ?
    explanation: >
      Du {a} au {b}, on avance de {pas} vers le pli. En bas, les nombres diminuent quand on va vers le pli : {c} -
      {pas} = {answer}.
    proof:
      unknowns: {pli: positive, x: positive}
      given: [pli - a = c - pli, pli - b = x - pli]
      find: x
