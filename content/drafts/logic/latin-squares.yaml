# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14006
    level: 1
    title: Le tiroir bien rangé
    picture: 🔑
    strand: logic
    family: latin-squares
    ages: [8, 9]
    difficulty: 2
    topics: [logic]
    let:
      lot: 1
      dessins: shuffle("⭐ 🌙 🔔 🔑 ☂️ 🐟 🎩", lot)
      a: cell(dessins, 1, 1)
      b: cell(dessins, 1, 2)
      c: cell(dessins, 1, 3)
      d: cell(dessins, 1, 4)
    vary: {lot: 1..9999}
    text: >
      Chaque ligne et chaque colonne contient les quatre dessins.

      Lequel va sur le « ? » ?
    figure:
      kind: grid
      height: 32
      cells: |
        {a} . . .
        {c} . {a} .
        . {b} . ?
        . . {d} .
    kind: choice
    choices: ["{b}", "{a}", "{c}", "{d}"]
    answer: B
    reward: {strength: 1}
    hint: Choisis un dessin, et cherche où il peut aller dans la ligne du « ? ».
    explanation: >
      La ligne du « ? » doit contenir {a}. Ce dessin est déjà dans la première et la troisième colonne, et la deuxième
      case est prise. Il ne lui reste que le « ? ».
    proof:
      unknowns:
        x11: 1..4
        x12: 1..4
        x13: 1..4
        x14: 1..4
        x21: 1..4
        x22: 1..4
        x23: 1..4
        x24: 1..4
        x31: 1..4
        x32: 1..4
        x33: 1..4
        x34: 1..4
        x41: 1..4
        x42: 1..4
        x43: 1..4
        x44: 1..4
      given:
        - distinct(x11, x12, x13, x14) and distinct(x11, x21, x31, x41)
        - distinct(x21, x22, x23, x24) and distinct(x12, x22, x32, x42)
        - distinct(x31, x32, x33, x34) and distinct(x13, x23, x33, x43)
        - distinct(x41, x42, x43, x44) and distinct(x14, x24, x34, x44)
        - cell(dessins, 1, x11) = cell(figure, 1, 1)
        - cell(dessins, 1, x21) = cell(figure, 2, 1)
        - cell(dessins, 1, x23) = cell(figure, 2, 3)
        - cell(dessins, 1, x32) = cell(figure, 3, 2)
        - cell(dessins, 1, x43) = cell(figure, 4, 3)
      firm: [x11, x12, x13, x14, x21, x22, x23, x24, x31, x32, x33, x34, x41, x42, x43, x44]
      find: cell(dessins, 1, x34)

  - number: 14027
    level: 1
    title: La croix du mage
    picture: 🧙
    strand: logic
    family: latin-squares
    ages: [10, 11]
    difficulty: 1
    topics: [logic, addition]
    let: {a: 2, d: a + 3, x: 3, s: 4 * a + 6, bras: s - x}
    vary: {a: 1..6, x: a..d}
    text: >
      Chaque ligne et chaque colonne contient tous les nombres de {a} à {d}.

      Quelle est la somme des six cases coloriées ?
    figure:
      kind: grid
      height: 28
      cells: |
        . .  #  .
        # # {x} #
        . .  #  .
        . .  #  .
    answer: 22
    reward: {strength: 1}
    hint: Inutile de remplir la grille. Que vaut une ligne entière ?
    explanation: >
      Une ligne ou une colonne entière vaut toujours {s}. Sans le {x}, il reste {bras} dans la ligne et {bras} dans la
      colonne : {answer} en tout.
    proof:
      unknowns: {l1: a..d, l2: a..d, l3: a..d, c1: a..d, c2: a..d, c3: a..d}
      given:
        - distinct(l1, l2, x, l3)
        - distinct(c1, x, c2, c3)
      find: l1 + l2 + l3 + c1 + c2 + c3
