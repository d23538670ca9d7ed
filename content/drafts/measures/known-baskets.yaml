# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16034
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
      demi: 4
      prix: 2 * demi
      triple: 3 * demi
      connu: replace(replace("x x y y y y", "x", x), "y", y)
      bon: replace(replace("x x x y y | y y y y .", "x", x), "y", y)
      plus_1: replace(replace("x x x y y | y y y . .", "x", x), "y", y)
      plus_2: replace(replace("x x x x y | y y y y y", "x", x), "y", y)
      inverse: replace(replace("x x x x y | y . . . .", "x", x), "y", y)
    vary: {x: [🍌, 🥕], y: [🍇, 🍄, 🧀], demi: 3..7}
    text: >
      {x}{x}{y}{y}{y}{y} coûtent {prix} écus. De quel panier peux-tu trouver le prix exact ?
    kind: choice
    choices:
      - {kind: grid, cells: "{plus_1}", lines: frame}
      - {kind: grid, cells: "{bon}", lines: frame}
      - {kind: grid, cells: "{inverse}", lines: frame}
      - {kind: grid, cells: "{plus_2}", lines: frame}
    answer: B
    reward: {strength: 1}
    hint: Partage l'achat connu en deux moitiés pareilles.
    explanation: >
      La moitié de l'achat, {x} {y} {y}, coûte {demi} écus. Le panier {answer} contient exactement trois fois cette
      moitié : il coûte {triple} écus. Pour les autres, il faudrait connaître chaque prix.
    proof:
      unknowns: {fois: real, coût: positive}
      given: ["cells(choice, x) = fois * cells(connu, x)", "cells(choice, y) = fois * cells(connu, y)", coût = fois * prix]
      find: choice

  - number: 16070
    level: 2
    title: Les comptes du troll
    picture: 🛒
    strand: measure
    family: known-baskets
    ages: [12, 13]
    difficulty: 3
    topics: [money, algebra]
    let:
      x: '"🍌"'
      y: '"🍇"'
      z: '"🍄"'
      a: 9
      b: 7
      prix: 2 * a - b
      bon: replace(replace("y z | z .", "y", y), "z", z)
      faux_1: replace(replace("x z | z .", "x", x), "z", z)
      faux_2: replace(replace("z y | y .", "y", y), "z", z)
      faux_3: replace(replace("x y | y .", "x", x), "y", y)
    vary: {x: [🍌, 🥕], y: [🍇, 🧀, 🥐], z: [🍄, 🍐, 🌽], a: 9..12, b: 7..10}
    keep: [a > b]
    text: >
      Ces deux prix, en écus, suffisent pour trouver celui d'un seul des quatre paniers. Lequel ?
    figure:
      kind: equations
      height: 18
      lines: ["{x} + {y} + {z} = {a}", "{x} + {x} + {y} = {b}"]
    kind: choice
    choices:
      - {kind: grid, cells: "{faux_1}", lines: frame}
      - {kind: grid, cells: "{faux_2}", lines: frame}
      - {kind: grid, cells: "{faux_3}", lines: frame}
      - {kind: grid, cells: "{bon}", lines: frame}
    answer: D
    reward: {strength: 1}
    hint: Achète deux fois le premier lot. Que peux-tu en retirer ?
    explanation: >
      On prend deux fois le premier lot, et on en retire le deuxième. Il reste {y} {z} {z}, le panier {answer}, pour 2
      × {a} - {b} = {prix} écus. Le prix des autres dépend de celui de chaque produit.
    proof:
      # A price is known if the basket is some number of times the first lot, plus some number of times the second.
      unknowns: {p: real, q: real}
      given: ["cells(choice, x) = p + 2 * q", "cells(choice, y) = p + q", "cells(choice, z) = p"]
      find: choice
