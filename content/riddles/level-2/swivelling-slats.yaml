# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2328
    level: 2
    title: Le volet ensorcelé
    picture: 🏚️
    strand: geometry
    family: swivelling-slats
    ages: [12, 13]
    difficulty: 2
    topics: [symmetry, logic]
    let:
      lot: 6527
      départ: scatter(blank(3, 3), "##", 4, lot)
      un: above(mirror(part(départ, 1, 1, 1, 3)), part(départ, 2, 1, 2, 3))
      bonne: turn(beside(part(un, 1, 1, 3, 2), flip(part(un, 1, 3, 3, 1))), 2)
      f1: turn(départ, 1)
      f2: scatter(blank(3, 3), "##", 4, lot + 10000)
      f3: scatter(blank(3, 3), "##", 4, lot + 20000)
    vary: {lot: 1..9999}
    keep: ["not same_shape(bonne, départ)", "not same_shape(bonne, mirror(départ))"]
    text: >
      On peut retourner, bout pour bout, n'importe quelle ligne ou colonne de ce volet, autant de fois qu'on veut.

      Quel volet peut-on obtenir ?
    figure: {kind: grid, cells: "{départ}", height: 17}
    kind: choice
    choices:
      - {kind: grid, cells: "{f1}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{f2}"}
      - {kind: grid, cells: "{f3}"}
    answer: B
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Où une case de coin peut-elle aller ? Et la case du milieu, en haut ?
    explanation: >
      Les coins restent des coins, et le centre ne bouge pas. Les milieux du haut et du bas ne s'échangent qu'entre eux,
      comme ceux de gauche et de droite. Seul le volet {answer} garde le même nombre de cases noires dans chaque groupe.
    proof:
      # Reaching a choice is recorded by a last move, so that the search goes on past it.
      start: {v: départ, fini: 0}
      moves:
        - set: {v: "above(mirror(part(v, 1, 1, 1, 3)), part(v, 2, 1, 2, 3))"}
        - set: {v: "above(above(part(v, 1, 1, 1, 3), mirror(part(v, 2, 1, 1, 3))), part(v, 3, 1, 1, 3))"}
        - set: {v: "above(part(v, 1, 1, 2, 3), mirror(part(v, 3, 1, 1, 3)))"}
        - set: {v: "beside(flip(part(v, 1, 1, 3, 1)), part(v, 1, 2, 3, 2))"}
        - set: {v: "beside(beside(part(v, 1, 1, 3, 1), flip(part(v, 1, 2, 3, 1))), part(v, 1, 3, 3, 1))"}
        - set: {v: "beside(part(v, 1, 1, 3, 2), flip(part(v, 1, 3, 3, 1)))"}
        - {if: v = bonne or v = f1 or v = f2 or v = f3, set: {fini: 1}}
      until: fini = 1
      find: v
