# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1321
    level: 1
    title: Plus un seul petit carré
    picture: 🔥
    strand: geometry
    family: shared-matches
    ages: [8, 9]
    difficulty: 3
    topics: [shapes, logic]
    let:
      h: 2
      w: 4
      n: h * w
      plein: 'replace(blank(h, w), ".", "#")'
      fin: 'if(n mod 2 = 1, ", et il en faut une pour le dernier", "")'
    vary: {h: 2..3, w: 3..7}
    keep: [n <= 18]
    text: >
      Le dragon enlève des allumettes. Il ne doit rester aucun petit carré entier.

      Combien d'allumettes enlève-t-il, au minimum ?
    figure:
      kind: matchsticks
      height: 28
      stages:
        - paths:
            - [[0, 0], [w, 0], [w, h], [0, h], [0, 0]]
            - [[0, 1], [w, 1], [w, 2], [0, 2]]
            - [[1, 0], [1, h], [2, h], [2, 0], [3, 0], [3, h]]
            - [["min(4, w)", 0], ["min(4, w)", h]]
            - [["min(5, w)", 0], ["min(5, w)", h]]
            - [["min(6, w)", 0], ["min(6, w)", h]]
      description: Un quadrillage d'allumettes, de {h} rangées de {w} petits carrés.
    answer: 4
    unit: allumettes
    reward: {intelligence: 1, agility: 2}
    hint: Certaines allumettes cassent plus de carrés que d'autres.
    explanation: >
      Une allumette de l'intérieur casse deux petits carrés à la fois, jamais plus. On casse donc les {n} carrés deux par
      deux{fin}. Il faut enlever {answer} allumettes.
    proof:
      # A match that breaks two whole squares is the middle of a domino. Any other breaks one at most.
      unknowns: {doubles: 0..n, simples: 0..n}
      given: ['doubles <= packs(plein, "# #")', 2 * doubles + simples = area(plein)]
      minimum: doubles + simples
