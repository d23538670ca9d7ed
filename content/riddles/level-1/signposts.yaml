# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1226
    level: 1
    title: Le tour du lac
    picture: 🌳
    strand: counting
    family: signposts
    ages: [8, 10]
    difficulty: 3
    topics: [space, counting]
    let: {a: 6, b: 9, somme: a + b}
    vary: {a: 4..9, b: 6..14}
    keep:
      - a != b
    text: >
      Léa et Tom comptent les arbres autour du lac, en sens contraires. Au chêne, chacun dit « 1 ». Au sapin, Léa dit «
      {a} », Tom « {b} ».

      Combien d'arbres en tout ?
    answer: 13
    unit: arbres
    reward: {intelligence: 2, strength: 1}
    hint: Quels arbres ont été comptés par les deux enfants ?
    explanation: >
      À eux deux, ils ont fait tout le tour : {a} + {b} = {somme}. Mais le chêne et le sapin sont comptés deux fois : il
      y a {somme} - 2 = {answer} arbres.
    proof:
      # The oak is tree 0, and the others are numbered in the way that Léa goes.
      unknowns: {arbres: 2..99, sapin: 1..99}
      given:
        - sapin < arbres
        - 1 + sapin = a
        - 1 + (arbres - sapin) = b
      find: arbres

  - number: 1325
    level: 1
    title: D'un panneau à l'autre
    picture: 🧭
    strand: measure
    family: signposts
    ages: [8, 9]
    difficulty: 1
    topics: [addition, space]
    let: {a: 5, pas: 7, reste: 9, b: reste + pas, c: a + pas, route: a + b}
    vary: {a: 2..9, pas: 3..9, reste: 4..19}
    keep:
      - distinct(a, b, c, reste)
      - reste != abs(c - b) and reste != pas
    text: >
      Sur la route qui va de la maison au château, deux panneaux donnent les distances en kilomètres.

      Quel nombre est effacé ?
    figure: {kind: grid, height: 24, grids: [{cells: "← 🏠 {a} | → 🏰 {b}"}, {cells: "← 🏠 {c} | → 🏰 ?"}]}
    answer: 9
    unit: km
    reward: {intelligence: 1}
    hint: Quelle est la longueur de toute la route ?
    explanation: >
      Sur chaque panneau, les deux distances font toute la route : {a} + {b} = {route} km. Le nombre effacé est {route}
      - {c} = {answer}.
    proof:
      unknowns: {premier: real, second: real, château: real}
      given:
        - premier = a
        - château - premier = b
        - second = c
      find: château - second
