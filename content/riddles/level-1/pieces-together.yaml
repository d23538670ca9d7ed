# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1225
    level: 1
    title: Le puzzle du renard
    picture: 🦊
    strand: geometry
    family: pieces-together
    ages: [8, 10]
    difficulty: 1
    topics: [shapes, space]
    let:
      lot: 2
      a: "shape(4, 3, 3, lot)"
      b: '"# # | # ."'
      kit: "apart(a, b)"
      un: "stick(blank(4, 4), a, lot)"
      bonne: "cut_out(stick(un, b, lot))"
      p: "cut_out(shape(7, 4, 3, lot))"
      q: 'cut_out(stick(un, "# # # | # . .", lot + 1))'
      r: 'cut_out(stick(turn(un, 1), "# #", lot + 2))'
    vary: {lot: 1..9999}
    keep: ["not fills(p, kit)"]
    text: >
      Le renard colle ces deux pièces côte à côte. Il peut les tourner et les retourner.

      Quelle forme peut-il obtenir ?
    figure: {kind: grid, height: 12, cells: "{kit}"}
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{q}"}
      - {kind: grid, cells: "{p}"}
      - {kind: grid, cells: "{r}"}
    answer: A
    reward: {strength: 1}
    hint: Compte les cases avant d'essayer. Puis cherche où placer la petite pièce.
    explanation: >
      Les deux pièces ont 4 + 3 = 7 cases, ce qui écarte deux formes. Dans {answer} seulement, on peut enlever la petite
      pièce et retrouver la grande.
    proof: {given: ["fills(choice, figure)"], find: choice}

  - number: 1336
    level: 1
    title: La pièce en trop
    picture: 🎁
    strand: geometry
    family: pieces-together
    ages: [8, 10]
    difficulty: 3
    topics: [area, shapes]
    let:
      lot: 1
      n: 6
      i: "if(n = 4, 3, 4)"
      j: "if(n = 6, 5, 6)"
      k: 16 - i - j
      total: 16 + n
      plein: 'replace(blank(4, 4), ".", "#")'
      u: "bite(plein, i, lot)"
      reste: "without(plein, u)"
      v: "bite(reste, j, lot)"
      a: "cut_out(turn(u, 1))"
      b: "cut_out(turn(v, 2))"
      c: "cut_out(turn(without(reste, v), 3))"
      d: "cut_out(shape(n, 3, 3, lot))"
    vary: {lot: 1..9999, n: 4..6}
    keep: ["distinct(n, i, j)", n != k]
    text: >
      Avec trois de ces quatre pièces, Inès recouvre exactement ce carré. Elle peut les tourner.

      Quelle pièce ne sert pas ?
    figure: {kind: grid, height: 16, cells: "{plein}"}
    kind: choice
    choices:
      - {kind: grid, cells: "{a}"}
      - {kind: grid, cells: "{d}"}
      - {kind: grid, cells: "{c}"}
      - {kind: grid, cells: "{b}"}
    answer: B
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Inutile de faire le puzzle. Compte les cases.
    explanation: >
      Les quatre pièces ont {total} cases en tout, et le carré en a 16. Il y a {total} − 16 = {n} cases de trop. La pièce
      qui ne sert pas est {answer}, la seule de {n} cases.
    proof:
      given:
        - fills(figure, apart(apart(if(choice = a, d, a), if(choice = b, d, b)), if(choice = c, d, c)))
      find: choice
