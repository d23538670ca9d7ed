# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12028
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
      - {kind: grid, height: 19, cells: "{b}"}
      - {kind: grid, height: 19, cells: "{c}"}
      - {kind: grid, height: 19, cells: "{d}"}
    answer: A
    reward: {strength: 1}
    hint: Pousse les bords vers l'extérieur pour refaire un rectangle. Reste-t-il des traits en trop ?
    explanation: >
      Enlever un coin ne change pas le tour, et trois formes ont un tour de 14 côtés de case. Un creux dans un côté oblige
      à entrer puis à ressortir. Le tour de {answer} en compte 16.
    proof:
      given: ["perimeter(choice) = max(perimeter(a), perimeter(b), perimeter(c), perimeter(d))"]
      find: choice

  - number: 12042
    level: 1
    title: La clôture de Biquette
    picture: 🐐
    strand: geometry
    family: same-perimeter
    ages: [10, 11]
    difficulty: 1
    topics: [length, area]
    let:
      lot: 2
      a: "cut_out(shape(8, 3, 4, lot))"
      b: 'turn("# # # _ | # # # # | # # # # | # _ _ _", lot)'
      c: 'turn("# # # | # # # | # # _", lot)'
      d: 'turn("# _ # # | # # # # | # # # #", lot)'
      pré: 'replace(blank(3, 4), ".", "#")'
    vary: {lot: 1..9999}
    keep: [perimeter(a) = 14, rows(a) = 3, columns(a) = 4]
    text: >
      Une clôture fait exactement le tour de ce rectangle.

      De quel autre pré peut-elle faire exactement le tour ?
    figure: {kind: grid, height: 12, cells: "{pré}"}
    kind: choice
    choices: [{kind: grid, cells: "{a}"}, {kind: grid, cells: "{b}"}, {kind: grid, cells: "{c}"}, {kind: grid, cells: "{d}"}]
    answer: A
    reward: {strength: 1}
    hint: La même clôture ne veut pas dire le même nombre de cases. Que change un coin enlevé ?
    explanation: >
      Enlever des coins à un rectangle ne change pas son périmètre. Le pré {answer} a donc un tour de 14 côtés de case,
      comme le rectangle. Les autres ont un tour de 12 ou de 16.
    proof: {given: [perimeter(choice) = perimeter(figure)], find: choice}
