# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1706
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
