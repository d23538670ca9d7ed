# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16023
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

  - number: 16047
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
    reward: {strength: 1}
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

  - number: 16071
    level: 2
    title: La balance qui ment
    picture: 🔧
    strand: measure
    family: tilted-balances
    ages: [12, 13]
    difficulty: 2
    topics: [mass, logic]
    let:
      i: 1
      j: 2
      k: 3
      l: 10 - i - j - k
      w: if(i = 1, "🍐", if(i = 2, "🍇", if(i = 3, "🍄", "🧀")))
      x: if(j = 1, "🍐", if(j = 2, "🍇", if(j = 3, "🍄", "🧀")))
      y: if(k = 1, "🍐", if(k = 2, "🍇", if(k = 3, "🍄", "🧀")))
      z: if(l = 1, "🍐", if(l = 2, "🍇", if(l = 3, "🍄", "🧀")))
    vary: {i: 1..4, j: 1..4, k: 1..4}
    keep: ["distinct(i, j, k)"]
    text: >
      On compare quatre objets. Une seule de ces balances penche du mauvais côté. Laquelle ?
    kind: choice
    # A value is the number of the object that is down, then that of the other.
    choices:
      - {kind: balance, balances: [{left: ["{w}"], right: ["{x}"], down: left}], value: 10 * i + j}
      - {kind: balance, balances: [{left: ["{z}"], right: ["{x}"], down: right}], value: 10 * j + l}
      - {kind: balance, balances: [{left: ["{z}"], right: ["{w}"], down: left}], value: 10 * l + i}
      - {kind: balance, balances: [{left: ["{y}"], right: ["{w}"], down: right}], value: 10 * i + k}
      - {kind: balance, balances: [{left: ["{y}"], right: ["{z}"], down: left}], value: 10 * k + l}
    answer: C
    reward: {strength: 1}
    hint: Cherche trois balances qui ne peuvent pas toutes dire vrai. Y a-t-il un autre trio de ce genre ?
    explanation: >
      D'après les balances, {w} pèse plus que {x}, qui pèse plus que {z}, qui pèse plus que {w} : c'est impossible. On
      tourne aussi en rond avec {w}, {y} et {z}. Seule la balance {answer} est dans les deux rondes.
    proof:
      unknowns: {a: 1..4, b: 1..4, c: 1..4, d: 1..4}
      firm: [a, b, c, d]
      given:
        - distinct(a, b, c, d)
        - (a < b) = (choice = 10 * i + j)
        - (b < d) = (choice = 10 * j + l)
        - (d < a) = (choice = 10 * l + i)
        - (a < c) = (choice = 10 * i + k)
        - (c < d) = (choice = 10 * k + l)
      find: choice
