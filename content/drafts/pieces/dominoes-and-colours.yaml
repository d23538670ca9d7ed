# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12037
    level: 1
    title: Le damier du fantôme
    picture: ♟️
    strand: geometry
    family: dominoes-and-colours
    ages: [10, 11]
    difficulty: 3
    topics: [logic, area]
    let:
      lot: 1
      w: 5
      k: 3
      plein: 'replace(blank(4, w), ".", "#")'
      trous: 'scatter(replace(replace(chequer(plein), ".", "x"), "#", "."), "#", k, lot)'
      forme: "without(plein, trous)"
      damier: 'replace(chequer(forme), "_", "#👻")'
      noires: 'cells(damier, "#")'
      blanches: 'cells(damier, ".")'
    vary: {lot: 1..9999, w: 4..7, k: 2..3}
    keep: [pieces(forme) = 1, answer = noires]
    text: >
      Un domino couvre deux cases qui ont un côté commun. Il ne doit couvrir aucun fantôme.

      Combien de dominos peut-on poser ensemble, au maximum ?
    figure: {kind: grid, height: 24, cells: "{damier}"}
    answer: 7
    unit: dominos
    reward: {strength: 1}
    hint: Regarde les deux cases que couvre un domino. Sont-elles pareilles ?
    explanation: >
      Un domino couvre toujours une case blanche et une coloriée. Il y a {blanches} blanches, mais seulement {noires}
      coloriées sans fantôme. On peut poser {answer} dominos, et pas un de plus.
    proof:
      find: 'packs(replace(replace(figure, ".", "#"), "#👻", "."), "# #")'

  - number: 12062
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
      - {kind: grid, height: 18, cells: "{c}"}
      - {kind: grid, height: 18, cells: "{d}"}
      - {kind: grid, height: 18, cells: "{a}"}
    answer: D
    reward: {strength: 1}
    hint: Imagine le sol peint en damier. Sur quelles cases sont les piliers ?
    explanation: >
      Sur un damier, chaque dalle couvre une case claire et une case foncée. Il faut donc un pilier sur chaque sorte de
      case. C'est vrai seulement dans la salle {answer}.
    proof: {given: ['tiles(replace(choice, ".", "#"), "# #")'], find: choice}

  - number: 12063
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
    reward: {strength: 1}
    hint: Colorie le sol en damier, puis compte les cases de chaque sorte.
    explanation: >
      En damier, il y a {answer} cases comme celles des coins, et {moins} autres. Chaque dalle en couvre une de chaque
      sorte, donc la trappe est de la sorte des coins. Ces {answer} places conviennent toutes.
    proof:
      unknowns: {r: 1..h, c: 1..w}
      given: ['tiles(put(plein, r, c, "."), "# #")']
      count: [r, c]
      firm: [r, c]

  - number: 12075
    level: 3
    title: Le parquet du sphinx
    picture: 🪵
    strand: geometry
    family: dominoes-and-colours
    ages: [14, 16]
    difficulty: 3
    topics: [logic, multiples]
    let:
      i: 0
      j: 1
      k: 0
      vide: "blank(5, 8)"
      a: 'put(vide, 3, 3 + 3 * i, "##")'
      b: 'put(vide, 3, 4 + j, "##")'
      c: 'put(vide, 2 + 2 * j, 3 + 3 * (k mod 2), "##")'
      d: 'put(vide, if(k < 2, 1, 5), 8 - 7 * i, "##")'
    vary: {i: 0..1, j: 0..1, k: 0..3}
    text: >
      Une latte couvre trois cases alignées. La case noire est un pilier.

      Dans quelle salle peut-on couvrir exactement les cases blanches avec des lattes ?
    kind: choice
    choices:
      - {kind: grid, height: 19, cells: "{b}"}
      - {kind: grid, height: 19, cells: "{c}"}
      - {kind: grid, height: 19, cells: "{a}"}
      - {kind: grid, height: 19, cells: "{d}"}
    answer: C
    reward: {strength: 1}
    hint: Colorie les diagonales avec trois couleurs qui se répètent. Recommence dans l'autre sens.
    explanation: >
      Avec trois couleurs en diagonale, chaque latte couvre une case de chaque couleur. Le pilier doit avoir la couleur en
      surnombre, dans les deux sens de diagonale. Il est donc dans la 3e rangée, et dans la 3e ou la 6e colonne, comme
      dans {answer}.
    proof: {given: ['tiles(replace(choice, ".", "#"), "# # #")'], find: choice}
