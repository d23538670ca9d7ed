# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14013
    level: 1
    title: La carte oubliée
    picture: 🃏
    strand: logic
    family: dealt-cards
    ages: [8, 9]
    difficulty: 2
    topics: [logic, addition]
    let: {reste: 4, léa: 11, tom: 28 - reste - léa, pris: léa + tom}
    vary: {reste: 1..7, léa: 10..14}
    keep:
      - 10 <= tom <= 15
      - tom != léa
    text: >
      Léa prend trois cartes : leur total est {léa}. Tom prend trois autres cartes : leur total est {tom}.

      Quelle carte reste ?
    figure: {kind: row, shape: card, items: [1, 2, 3, 4, 5, 6, 7]}
    answer: 4
    reward: {strength: 1}
    hint: Inutile de retrouver les cartes de chacun. Que valent toutes les cartes ensemble ?
    explanation: >
      Toutes les cartes ensemble font 28. Léa et Tom ont pris {léa} + {tom} = {pris}. La carte qui reste vaut 28 - {pris}
      = {answer}.
    proof:
      unknowns: {a: 1..7, b: 1..7, c: 1..7, d: 1..7, e: 1..7, f: 1..7, g: 1..7}
      given:
        - a < b < c and a + b + c = léa
        - d < e < f and d + e + f = tom
        - distinct(a, b, c, d, e, f, g)
      firm: [a, b, c, d, e, f, g]
      find: g

  - number: 14073
    level: 3
    title: La somme du scribe
    picture: 🪶
    strand: counting
    family: dealt-cards
    ages: [14, 16]
    difficulty: 1
    topics: [counting, place-value]
    let: {a: 1, b: 2, c: 5, d: 7, s: a + b + c + d, colonne: 6 * s}
    vary: {a: 1..3, b: a + 1..5, c: b + 1..7, d: c + 1..9}
    text: >
      En alignant trois de ces quatre cartes, sans les retourner, un scribe forme tous les nombres possibles.

      Quelle est la somme de tous ces nombres ?
    figure: {kind: row, shape: card, items: ["{a}", "{b}", "{c}", "{d}"]}
    answer: 9990
    reward: {strength: 1}
    hint: Imagine l'addition posée. Combien de fois chaque chiffre est-il dans la colonne des unités ?
    explanation: >
      Il y a 4 × 3 × 2 = 24 nombres. Dans chaque colonne de l'addition, chaque carte paraît 24 ÷ 4 = 6 fois. Une colonne
      vaut donc 6 × {s} = {colonne}. La somme est {colonne} × 111 = {answer}.
    proof:
      unknowns: {centaines: [a, b, c, d], dizaines: [a, b, c, d], unités: [a, b, c, d]}
      given:
        - distinct(centaines, dizaines, unités)
      firm: [centaines, dizaines, unités]
      total: 100 * centaines + 10 * dizaines + unités
