# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1219
    level: 1
    title: Le sirop à l'envers
    picture: 🧪
    strand: measure
    family: upside-down-bottle
    ages: [8, 9]
    difficulty: 1
    topics: [mass, area]
    let:
      b: 1
      c: 3
      d: 3
      e: 3
      f: 5
      k: 2
      un: '"_ _ . _ _"'
      trois: '"_ . . . _"'
      cinq: '". . . . ."'
      haut: above(above(un, if(b = 1, un, trois)), if(c = 1, un, trois))
      bas: above(above(if(d = 1, un, if(d = 3, trois, cinq)), if(e = 3, trois, cinq)), if(f = 3, trois, cinq))
      fiole: above(haut, bas)
      pleine: replace(fiole, ".", "#")
      debout: above(part(fiole, 1, 1, 6 - k, 5), part(pleine, 7 - k, 1, k, 5))
      niveau_1: flip(above(part(pleine, 1, 1, k, 5), part(fiole, k + 1, 1, 6 - k, 5)))
      niveau_2: flip(above(part(pleine, 1, 1, k + 1, 5), part(fiole, k + 2, 1, 5 - k, 5)))
      niveau_3: flip(above(part(pleine, 1, 1, k + 2, 5), part(fiole, k + 3, 1, 4 - k, 5)))
      niveau_4: flip(above(part(pleine, 1, 1, k + 3, 5), part(fiole, k + 4, 1, 3 - k, 5)))
      cases: area(debout)
    vary: {b: [1, 3], c: [1, 3], d: [1, 3, 5], e: [3, 5], f: [3, 5], k: 1..2}
    keep: [b <= c <= d, "if(k = 1, f = 1 + b + c, e + f = 1 + b + c + d)"]
    text: >
      Cette fiole plate et bien fermée contient du sirop. On la met à l'envers. Que voit-on ?
    figure: {kind: grid, cells: "{debout}", height: 20}
    kind: choice
    choices:
      - {kind: grid, cells: "{niveau_1}"}
      - {kind: grid, cells: "{niveau_3}"}
      - {kind: grid, cells: "{niveau_2}"}
      - {kind: grid, cells: "{niveau_4}"}
    answer: B
    reward: {intelligence: 1}
    hint: La hauteur du sirop peut changer. Qu'est-ce qui ne change pas ?
    explanation: >
      Il y a toujours autant de sirop : {cases} cases. Dans le goulot étroit, il monte donc plus haut. Seul le dessin
      {answer} a {cases} cases de sirop.
    proof: {given: ["area(choice) = area(figure)"], find: choice}
