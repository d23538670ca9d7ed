# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2430
    level: 2
    title: Les dalles du sorcier
    picture: 🔮
    strand: logic
    family: stamped-grids
    ages: [12, 13]
    difficulty: 3
    topics: [logic]
    let:
      a: 3
      b: 7
      c: 2
      d: 1
      e: 4
      f: 5
      g: 1
      n1: a + e
      n2: a + b + f
      n3: b + g
      n4: c + e
      n5: c + d + f
      n6: d + g
      total: n1 + n3 + n5
    vary: {a: 1..7, b: 1..7, c: 1..7, d: 1..7, e: 1..7, f: 1..7, g: 1..7}
    keep:
      - n5 != n2
    text: >
      Au départ, chaque case vaut zéro. À chaque coup, le sorcier ajoute 1 à deux cases qui ont un côté commun. Voici la
      grille à la fin.

      Quel nombre est caché ?
    figure:
      kind: grid
      height: 20
      cells: |
        {n1} {n2} {n3}
        {n4} ? {n6}
    answer: 8
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Colorie la grille en damier. Que fait chaque coup ?
    explanation: >
      Sur un damier, chaque coup ajoute 1 à une case noire et 1 à une blanche : les deux totaux restent égaux. L'un vaut
      {n2} + {n4} + {n6} = {total}. Le nombre caché est {total} - {n1} - {n3} = {answer}.
    proof:
      unknowns:
        coups12: real
        coups23: real
        coups45: real
        coups56: real
        coups14: real
        coups25: real
        coups36: real
      given:
        - coups12 + coups14 = cell(figure, 1, 1)
        - coups12 + coups23 + coups25 = cell(figure, 1, 2)
        - coups23 + coups36 = cell(figure, 1, 3)
        - coups45 + coups14 = cell(figure, 2, 1)
        - coups56 + coups36 = cell(figure, 2, 3)
      find: coups45 + coups56 + coups25
