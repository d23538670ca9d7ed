# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3227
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
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Colorie les diagonales avec trois couleurs qui se répètent. Recommence dans l'autre sens.
    explanation: >
      Avec trois couleurs en diagonale, chaque latte couvre une case de chaque couleur. Le pilier doit avoir la couleur en
      surnombre, dans les deux sens de diagonale. Il est donc dans la 3e rangée, et dans la 3e ou la 6e colonne, comme
      dans {answer}.
    proof: {given: ['tiles(replace(choice, ".", "#"), "# # #")'], find: choice}
