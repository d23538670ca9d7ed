# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14002
    level: 1
    title: La valise trop petite
    picture: 🧳
    strand: counting
    family: count-the-others
    ages: [8, 9]
    difficulty: 2
    topics: [counting]
    let: {n: 7, places: n - 1, peluches: 'part("🐻 🐰 🐸 🐧 🐘 🐢 🦊 🐙 🦉 🐳 🦁", 1, 1, 1, n)'}
    vary: {n: 5..10}
    text: >
      Mila doit choisir {places} de ces peluches pour partir en voyage.

      Combien de groupes différents peut-elle emporter ?
    figure: {kind: grid, cells: "{peluches}"}
    answer: 7
    unit: groupes
    reward: {strength: 1}
    hint: Pense à ce qui reste à la maison.
    explanation: >
      Choisir {places} peluches, c'est choisir la seule qui reste à la maison. Chaque peluche peut être celle-là : il y a
      {answer} groupes possibles.
    proof:
      unknowns:
        p1: [0, 1]
        p2: [0, 1]
        p3: [0, 1]
        p4: [0, 1]
        p5: [0, 1]
        p6: [0, 1]
        p7: [0, 1]
        p8: [0, 1]
        p9: [0, 1]
        p10: [0, 1]
        p11: [0, 1]
      given:
        - p6 = 0 or columns(figure) >= 6
        - p7 = 0 or columns(figure) >= 7
        - p8 = 0 or columns(figure) >= 8
        - p9 = 0 or columns(figure) >= 9
        - p10 = 0 or columns(figure) >= 10
        - p11 = 0 or columns(figure) >= 11
        - p1 + p2 + p3 + p4 + p5 + p6 + p7 + p8 + p9 + p10 + p11 = places
      count: [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11]

  - number: 14040
    level: 1
    title: Deux hiboux fâchés
    picture: 🪺
    strand: counting
    family: count-the-others
    ages: [10, 11]
    difficulty: 2
    topics: [counting]
    let:
      n: 7
      nids: part("1 2 3 4 5 6 7 8 9 10 11", 1, 1, 1, n)
      autres: n - 1
      toutes: n * autres
      voisines: 2 * autres
    vary: {n: 5..11}
    text: >
      Houhou choisit un de ces nids, et Plume un autre. Ils ne veulent pas être voisins. S'ils échangent leurs nids,
      c'est une autre façon.

      De combien de façons peuvent-ils s'installer ?
    figure: {kind: grid, cells: "{nids}"}
    answer: 30
    unit: façons
    reward: {strength: 1}
    hint: Compte toutes les façons de prendre deux nids, puis celles qui fâchent.
    explanation: >
      Avec deux nids différents, il y a {n} × {autres} = {toutes} façons. Les {autres} paires de nids voisins en
      interdisent {voisines}, car les hiboux peuvent échanger leurs places. Il en reste {answer}.
    proof:
      unknowns: {houhou: 1..n, plume: 1..n}
      given:
        - abs(houhou - plume) >= 2
      count: [houhou, plume]

  - number: 14062
    level: 2
    title: Les codes qui descendent
    picture: 🔐
    strand: counting
    family: count-the-others
    ages: [12, 13]
    difficulty: 1
    topics: [counting]
    let: {n: 6, codes: n * (n - 1) * (n - 2), touches: 'part("0 1 2 3 4 5 6 7 8 9", 1, 1, 1, n)'}
    vary: {n: 5..10}
    text: >
      Avec ces touches, on peut taper {codes} codes de trois chiffres tous différents.

      Dans combien de ces codes les trois chiffres vont-ils du plus grand au plus petit ?
    figure: {kind: grid, cells: "{touches}", height: 10}
    answer: 20
    unit: codes
    reward: {strength: 1}
    hint: Choisis trois touches. Combien de codes donnent-elles, et combien descendent ?
    explanation: >
      Trois touches donnent 6 codes, selon leur ordre, et un seul descend. Un code sur 6 descend donc : {codes} ÷ 6 =
      {answer}.
    proof:
      unknowns: {a: 0..n - 1, b: 0..n - 1, c: 0..n - 1}
      given:
        - a > b > c
      count: [a, b, c]
