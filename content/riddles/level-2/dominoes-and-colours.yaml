# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2215
    level: 2
    title: La crypte à carreler
    picture: 🦇
    strand: geometry
    family: dominoes-and-colours
    ages: [12, 13]
    difficulty: 3
    topics: [logic, area]
    let:
      lot: 1
      plein: 'replace(blank(4, 6), ".", "#")'
      noir: 'replace(replace(chequer(plein), ".", "x"), "#", ".")'
      blanc: 'replace(chequer(plein), "#", "x")'
      un: 'without(without(plein, scatter(noir, "#", 1, lot)), scatter(blanc, "#", 1, lot + 1))'
      deux: 'without(plein, scatter(noir, "#", 2, lot + 2))'
      trois: 'without(plein, scatter(blanc, "#", 2, lot + 3))'
      quatre: 'without(plein, scatter(noir, "#", 2, lot + 4))'
      a: 'replace(replace(un, ".", "##"), "#", ".")'
      b: 'replace(replace(deux, ".", "##"), "#", ".")'
      c: 'replace(replace(trois, ".", "##"), "#", ".")'
      d: 'replace(replace(quatre, ".", "##"), "#", ".")'
    vary: {lot: 1..9999}
    keep: ["pieces(without(plein, un)) = 2", pieces(deux) = 1, pieces(trois) = 1, pieces(quatre) = 1]
    text: >
      Une dalle couvre deux cases qui ont un côté commun.

      Dans quelle salle peut-on daller toutes les cases blanches, sans couvrir les piliers noirs ?
    kind: choice
    choices:
      - {kind: grid, height: 18, cells: "{b}"}
      - {kind: grid, height: 18, cells: "{a}"}
      - {kind: grid, height: 18, cells: "{d}"}
      - {kind: grid, height: 18, cells: "{c}"}
    answer: B
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Imagine le sol peint en damier. Sur quelles cases sont les piliers ?
    explanation: >
      Sur un damier, chaque dalle couvre une case claire et une case foncée. Il faut donc un pilier sur chaque sorte de
      case. C'est vrai seulement dans la salle {answer}.
    proof: {given: ['tiles(replace(choice, ".", "#"), "# #")'], find: choice}

  - number: 2420
    level: 2
    title: La place de la trappe
    picture: 🕳️
    strand: geometry
    family: dominoes-and-colours
    ages: [12, 13]
    difficulty: 3
    topics: [logic, counting]
    let: {h: 3, w: 5, n: h * w, moins: (n - 1) / 2, plein: 'replace(blank(h, w), ".", "#")'}
    vary: {h: [3, 5], w: [3, 5, 7, 9, 11]}
    keep: [h <= w, 15 <= n <= 45]
    text: >
      Une dalle couvre deux cases qui ont un côté commun. On dalle tout ce sol, sauf une case, gardée pour une trappe.

      Combien de places sont possibles pour la trappe ?
    figure: {kind: grid, height: 22, columns: "{w}", rows: "{h}"}
    answer: 8
    unit: places
    reward: {strength: 2, agility: 2}
    hint: Colorie le sol en damier, puis compte les cases de chaque sorte.
    explanation: >
      En damier, il y a {answer} cases comme celles des coins, et {moins} autres. Chaque dalle en couvre une de chaque
      sorte, donc la trappe est de la sorte des coins. Ces {answer} places conviennent toutes.
    proof:
      unknowns: {r: 1..h, c: 1..w}
      given: ['tiles(put(plein, r, c, "."), "# #")']
      count: [r, c]
      firm: [r, c]
