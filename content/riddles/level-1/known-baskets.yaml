# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1639
    level: 1
    title: Le panier sans étiquette
    picture: 🧺
    strand: measure
    family: known-baskets
    ages: [10, 11]
    difficulty: 1
    topics: [money, proportion]
    let:
      x: '"🍌"'
      y: '"🍇"'
      demi: 5
      prix: 2 * demi
      triple: 3 * demi
      connu: replace(replace("x x y y y y", "x", x), "y", y)
      bon: replace(replace("x x x y y | y y y y .", "x", x), "y", y)
      plus_1: replace(replace("x x x y y | y y y . .", "x", x), "y", y)
      plus_2: replace(replace("x x x x y | y y y y y", "x", x), "y", y)
      inverse: replace(replace("x x x x y | y . . . .", "x", x), "y", y)
    vary: {x: [🍌, 🥕], y: [🍇, 🍄, 🧀], demi: 5..9}
    text: >
      {x}{x}{y}{y}{y}{y} coûtent {prix} écus. De quel panier peux-tu trouver le prix exact ?
    kind: choice
    choices:
      - {kind: grid, cells: "{plus_1}", lines: frame}
      - {kind: grid, cells: "{inverse}", lines: frame}
      - {kind: grid, cells: "{bon}", lines: frame}
      - {kind: grid, cells: "{plus_2}", lines: frame}
    answer: C
    reward: {intelligence: 1, agility: 1}
    hint: Partage l'achat connu en deux moitiés pareilles.
    explanation: >
      La moitié de l'achat, {x} {y} {y}, coûte {demi} écus. Le panier {answer} contient exactement trois fois cette
      moitié : il coûte {triple} écus. Pour les autres, il faudrait connaître chaque prix.
    proof:
      unknowns: {fois: real, coût: positive}
      given: ["cells(choice, x) = fois * cells(connu, x)", "cells(choice, y) = fois * cells(connu, y)", coût = fois * prix]
      find: choice
