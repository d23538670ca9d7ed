# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1637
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
      Un domino couvre deux cases voisines par un côté. Il ne couvre ni fantôme ni autre domino.

      Combien de dominos peut-on poser, au maximum ?
    figure: {kind: grid, height: 24, cells: "{damier}"}
    answer: 7
    unit: dominos
    reward: {intelligence: 1, agility: 2}
    hint: Regarde les deux cases que couvre un domino. Sont-elles pareilles ?
    explanation: >
      Un domino couvre toujours une case blanche et une coloriée. Il y a {blanches} blanches, mais seulement {noires}
      coloriées sans fantôme. On peut poser {answer} dominos, et pas un de plus.
    proof:
      find: 'packs(replace(replace(figure, ".", "#"), "#👻", "."), "# #")'
