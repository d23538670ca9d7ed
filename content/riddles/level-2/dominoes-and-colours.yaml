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
