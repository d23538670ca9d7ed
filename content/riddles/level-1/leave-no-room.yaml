# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1502
    level: 1
    title: Pas de crocodile !
    picture: 🐊
    strand: logic
    family: leave-no-room
    ages: [8, 10]
    difficulty: 1
    topics: [logic, multiplication]
    let:
      a: 11
      b: 8
      fossés: above(above(blank(1, a), replace(blank(1, a), ".", "_")), beside(blank(1, b), replace(blank(1, a - b), ".", "_")))
      haut: floor(a / 3)
      bas: floor(b / 3)
    vary: {a: [8, 10, 11, 13, 14, 16, 17], b: [5, 7, 8, 10, 11]}
    keep:
      - a > b
      - a mod 3 + b mod 3 >= 3
    text: >
      Pour se coucher, un crocodile veut 3 cases libres à la suite. Un rocher bouche une case.

      Combien de rochers faut-il, au minimum, pour qu'il n'ait de place nulle part ?
    figure: {kind: grid, cells: "{fossés}", height: 20}
    answer: 5
    unit: rochers
    reward: {intelligence: 1}
    hint: Pars d'un bout, et pose chaque rocher le plus loin possible.
    explanation: >
      Chaque groupe de 3 cases a besoin de son rocher. Laisse 2 cases libres, pose un rocher, et recommence : il en faut
      {haut} en haut et {bas} en bas, soit {answer}.
    proof:
      start: {vues: 0, libres: 0}
      moves:
        - {if: libres + 1 < 3, set: {vues: vues + 1, libres: 'if(vues + 1 = a, 0, libres + 1)'}, cost: 0}
        - {if: vues < a + b, set: {vues: vues + 1, libres: 0}}
      firm: [libres]
      until: vues = a + b
      minimum: cost
