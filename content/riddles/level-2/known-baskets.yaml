# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2343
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
      - {kind: grid, cells: "{bon}", lines: frame}
      - {kind: grid, cells: "{faux_3}", lines: frame}
      - {kind: grid, cells: "{faux_2}", lines: frame}
    answer: B
    reward: {strength: 2, agility: 2}
    hint: >
      Tu peux acheter un lot plusieurs fois, et même en revendre un.
    explanation: >
      On prend deux fois le premier lot, et on en retire le deuxième. Il reste {y} {z} {z}, le panier {answer}, pour 2
      × {a} - {b} = {prix} écus. Le prix des autres dépend de celui de chaque produit.
    proof:
      # A price is known if the basket is some number of times the first lot, plus some number of times the second.
      unknowns: {p: real, q: real}
      given: ["cells(choice, x) = p + 2 * q", "cells(choice, y) = p + q", "cells(choice, z) = p"]
      find: choice
