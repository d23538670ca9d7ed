# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1341
    level: 1
    title: Le tour de l'escargot
    picture: 🐌
    strand: geometry
    family: same-perimeter
    ages: [8, 9]
    difficulty: 2
    topics: [length, shapes]
    let:
      i: 1
      j: 1
      k: 1
      creux: '"# _ # # | # # # # | # # # #"'
      m: 'if(k = 1, creux, if(k = 2, "# _ _ # | # # # # | # # # _", "# # # # | # # # _ | _ # # #"))'
      n: "if(i = 1, m, mirror(m))"
      a: "if(j = 1, n, flip(n))"
      b: 'if(i = j, "# # # # | # # # # | # # # #", "# # # _ | # # # # | # # # #")'
      c: 'turn("# _ _ _ | # # _ _ | # # # #", 2 * j)'
      d: 'turn("_ # _ _ | # # # # | _ # # _", 2 * i)'
    vary: {i: 1..2, j: 1..2, k: 1..3}
    text: >
      Un escargot fait le tour de chaque forme, en suivant le bord.

      Quel tour est le plus long ?
    kind: choice
    choices:
      - {kind: grid, height: 19, cells: "{a}"}
      - {kind: grid, height: 19, cells: "{c}"}
      - {kind: grid, height: 19, cells: "{d}"}
      - {kind: grid, height: 19, cells: "{b}"}
    answer: A
    reward: {strength: 1, agility: 1}
    hint: Pousse les bords vers l'extérieur pour refaire un rectangle. Reste-t-il des traits en trop ?
    explanation: >
      Enlever un coin ne change pas le tour, et trois formes ont un tour de 14 côtés de case. Un creux dans un côté oblige
      à entrer puis à ressortir. Le tour de {answer} en compte 16.
    proof:
      given: ["perimeter(choice) = max(perimeter(a), perimeter(b), perimeter(c), perimeter(d))"]
      find: choice

  - number: 1534
    level: 1
    title: La clôture de Biquette
    picture: 🐐
    strand: geometry
    family: same-perimeter
    ages: [10, 11]
    difficulty: 1
    topics: [length, area]
    let:
      lot: 4072
      i: 1
      plein: 'replace(blank(4, 4), ".", "#")'
      un: '"# # # # | # # # . | # # # . | . . . ."'
      deux: '"# # # # | # # # # | # # . . | . . . ."'
      trois: '"# # # # | # # # # | . # # . | . . . ."'
      quatre: '"# # # # | # . # # | . . # # | . . . ."'
      a: "turn(if(i = 1, un, if(i = 2, trois, mirror(un))), lot)"
      b: "bite(plein, 8, lot)"
      c: "bite(plein, 8, lot + 1)"
      d: "turn(if(lot mod 2 = 0, deux, quatre), lot + i)"
    vary: {lot: 1..9999, i: 1..3}
    keep:
      - "not tiles(b, c)"
      - perimeter(b) != perimeter(without(plein, b))
      - perimeter(c) != perimeter(without(plein, c))
    text: >
      Une clôture partage chaque pré en deux parties.

      Dans quel pré ont-elles le même périmètre ?
    kind: choice
    choices:
      - {kind: grid, height: 18, cells: "{b}"}
      - {kind: grid, height: 18, cells: "{c}"}
      - {kind: grid, height: 18, cells: "{a}"}
      - {kind: grid, height: 18, cells: "{d}"}
    answer: C
    reward: {intelligence: 1, agility: 1}
    hint: La clôture compte autant pour les deux parties. Que reste-t-il à comparer ?
    explanation: >
      La clôture borde les deux parties, donc seul compte le bord du pré. Dans {answer}, chacune en a la moitié, soit 8 côtés
      de case. Pourtant, elles n'ont pas la même aire.
    proof: {given: ["perimeter(choice) = perimeter(without(plein, choice))"], find: choice}
