# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1214
    level: 1
    title: Ça penche !
    picture: 🎃
    strand: measure
    family: tilted-balances
    ages: [8, 10]
    difficulty: 1
    topics: [mass, logic]
    let: {m: 5, bas: 2 * m - 1, haut: 3 * m + 2, moins: m - 1, plus: m + 1}
    vary: {m: 3..9}
    text: >
      Chaque citrouille pèse le même nombre entier de kilos.

      Combien pèse une citrouille ?
    figure:
      kind: balance
      balances:
        - {left: [🎃, 🎃], right: ["{bas} kg"], down: left}
        - {left: [🎃, 🎃, 🎃], right: ["{haut} kg"], down: right}
    answer: 5
    unit: kg
    reward: {strength: 1}
    hint: Essaie une masse. Chaque balance penche-t-elle du bon côté ?
    explanation: >
      Avec {moins} kg ou moins, deux citrouilles seraient plus légères que {bas} kg. Avec {plus} kg ou plus, trois
      citrouilles seraient plus lourdes que {haut} kg. Il ne reste que {answer} kg.
    proof:
      unknowns: {citrouille: 1..99}
      given: [2 * citrouille > bas, 3 * citrouille < haut]
      find: citrouille

  - number: 1733
    level: 1
    title: Le panier le plus lourd
    picture: 🍐
    strand: measure
    family: tilted-balances
    ages: [10, 11]
    difficulty: 1
    topics: [mass, logic]
    let:
      x: '"🍌"'
      y: '"🍇"'
      z: '"🍐"'
      bon: replace(replace("x y | y x", "x", x), "y", y)
      faux_1: replace(replace("x y | y y", "x", x), "y", y)
      faux_2: replace(replace(replace("x z | y x", "x", x), "y", y), "z", z)
      faux_3: replace(replace("z x | x z", "x", x), "z", z)
    vary: {x: [🍌, 🍇, 🍐, 🍄], y: [🍌, 🍇, 🍐, 🍄], z: [🍌, 🍇, 🍐, 🍄]}
    keep: ["distinct(x, y, z)"]
    text: >
      Deux objets pareils ont la même masse. Quel panier est le plus lourd ?
    figure:
      kind: balance
      height: 22
      balances:
        - {left: ["{z}", "{y}"], right: ["{x}", "{z}"], down: right}
        - {left: ["{x}", "{y}"], right: ["{z}", "{x}"], down: left}
    kind: choice
    choices:
      - {kind: grid, cells: "{bon}", lines: frame}
      - {kind: grid, cells: "{faux_1}", lines: frame}
      - {kind: grid, cells: "{faux_2}", lines: frame}
      - {kind: grid, cells: "{faux_3}", lines: frame}
    answer: A
    reward: {agility: 1}
    hint: Enlève ce qui est pareil des deux côtés. Fais de même pour comparer deux paniers.
    explanation: >
      En enlevant ce qui est pareil, on voit que {x} pèse plus que {y}, qui pèse plus que {z}. Chacun des autres
      paniers s'obtient à partir du panier {answer}, en remplaçant un ou deux objets par de plus légers.
    proof:
      unknowns: {p: 1..6, q: 1..6, r: 1..6, masse: 4..24}
      firm: [p, q, r, masse]
      given:
        - r + q < p + r
        - p + q > r + p
        - masse = cells(choice, x) * p + cells(choice, y) * q + cells(choice, z) * r
        - masse >= cells(bon, x) * p + cells(bon, y) * q + cells(bon, z) * r
        - masse >= cells(faux_1, x) * p + cells(faux_1, y) * q + cells(faux_1, z) * r
        - masse >= cells(faux_2, x) * p + cells(faux_2, y) * q + cells(faux_2, z) * r
        - masse >= cells(faux_3, x) * p + cells(faux_3, y) * q + cells(faux_3, z) * r
      find: choice
