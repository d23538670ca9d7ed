# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14029
    level: 1
    title: Le semeur de graines
    picture: 🌻
    strand: logic
    family: stamped-grids
    ages: [10, 11]
    difficulty: 3
    topics: [logic, addition]
    let: {a: 4, b: 7, c: 5, d: 6, haut: a + b, bas: c + d, gauche: a + c, tout: haut + bas}
    vary: {a: 2..9, b: 2..9, c: 2..9, d: 2..9}
    keep:
      - b + d != gauche
      - b + d != haut
      - b + d != bas
    text: >
      À chaque geste, Noé choisit un carré 2 × 2, et y sème une graine par case. À la fin, il compte les graines de
      trois cases.

      Combien en a la case « ? » ?
    figure:
      kind: grid
      height: 25
      cells: |
        . {haut} .
        {gauche} . ?
        . {bas} .
    answer: 13
    unit: graines
    reward: {strength: 1}
    hint: Chaque geste touche soit la case du haut, soit celle du bas. Et pour les deux côtés ?
    explanation: >
      Chaque geste sème soit dans la case du haut, soit dans celle du bas : il y a eu {haut} + {bas} = {tout} gestes.
      Chacun sème aussi soit à gauche, soit à droite : {tout} - {gauche} = {answer}.
    proof:
      unknowns: {haut_gauche: real, haut_droit: real, bas_gauche: real, bas_droit: real}
      given:
        - haut_gauche + haut_droit = cell(figure, 1, 2)
        - bas_gauche + bas_droit = cell(figure, 3, 2)
        - haut_gauche + bas_gauche = cell(figure, 2, 1)
      find: haut_droit + bas_droit

  - number: 14064
    level: 2
    title: Les dalles du sorcier
    picture: 🔮
    strand: logic
    family: stamped-grids
    ages: [12, 13]
    difficulty: 3
    topics: [logic]
    let:
      a: 2
      b: 3
      c: 1
      d: 4
      e: 2
      f: 5
      g: 3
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
    answer: 10
    reward: {strength: 1}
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
