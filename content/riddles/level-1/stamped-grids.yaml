# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1602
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
    reward: {intelligence: 2, strength: 1, agility: 1}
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
