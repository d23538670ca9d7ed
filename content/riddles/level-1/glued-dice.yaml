# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1346
    level: 1
    title: La tour de dés
    picture: 🗼
    strand: geometry
    family: glued-dice
    ages: [8, 9]
    difficulty: 3
    topics: [solids, addition]
    let:
      lot: 6527
      dé_h: roll("1 2 3 6 5 4", shuffle("→ → ↓ ↑ ← ↓ → ↓", lot))
      h1: cell(dé_h, 1, 1)
      h2: cell(dé_h, 1, 2)
      h3: cell(dé_h, 1, 3)
      dé_m: roll("1 2 3 6 5 4", shuffle("→ → ↓ ↑ ← ↓ → ↓", lot + 1))
      m1: cell(dé_m, 1, 1)
      m2: cell(dé_m, 1, 2)
      m3: cell(dé_m, 1, 3)
      dé_b: roll("1 2 3 6 5 4", shuffle("→ → ↓ ↑ ← ↓ → ↓", lot + 2))
      b1: cell(dé_b, 1, 1)
      b2: cell(dé_b, 1, 2)
      b3: cell(dé_b, 1, 3)
    vary: {lot: 1..9999}
    text: >
      Deux faces opposées d'un dé font 7. Cinq faces touchent un autre dé ou la table.

      Combien de points ont-elles en tout ?
    figure:
      kind: dice
      glued: tower
      height: 36
      dice: [{top: "{h1}", left: "{h2}", right: "{h3}"}, {left: "{m2}", right: "{m3}"}, {left: "{b2}", right: "{b3}"}]
    answer: 15
    unit: points
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Inutile de deviner chaque face. Que font ensemble le dessus et le dessous d'un dé ?
    explanation: >
      Le dessus et le dessous de chaque dé font 7, soit 21 pour les trois. De ces six faces, seule celle du haut de la
      tour ne touche rien : 21 - {h1} = {answer}.
    proof:
      unknowns: {sous_haut: 1..6, sur_milieu: 1..6, sous_milieu: 1..6, sur_bas: 1..6, sous_bas: 1..6}
      firm: [sous_haut, sur_milieu, sous_milieu, sur_bas, sous_bas]
      given: [h1 + sous_haut = 7, sur_milieu + sous_milieu = 7, sur_bas + sous_bas = 7]
      find: sous_haut + sur_milieu + sous_milieu + sur_bas + sous_bas

  - number: 1610
    level: 1
    title: La baguette de dés
    picture: 🥖
    strand: geometry
    family: glued-dice
    ages: [10, 12]
    difficulty: 3
    topics: [solids, multiplication]
    let: {n: 5, côtés: 14 * n}
    vary: {n: 3..9}
    text: >
      Deux faces opposées d'un dé font 7. On colle {n} dés en ligne.

      Combien de points peut-on laisser à l'extérieur, au maximum, dessous compris ?
    figure: {kind: cubes, block: [n, 1, 1], height: 24}
    answer: 82
    unit: points
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: >
      Un dé du milieu cache deux faces. Peux-tu choisir leur total ?
    explanation: >
      Autour de la baguette, chaque dé montre deux paires de faces opposées, soit 14 points, quoi qu'on fasse : {n} × 14 =
      {côtés}. On ne choisit que les deux bouts : {côtés} + 6 + 6 = {answer}.
    proof:
      unknowns: {premier: 1..6, milieu: 1..6, dernier: 1..6}
      firm: [premier, milieu, dernier]
      maximum: (21 - premier) + (n - 2) * (21 - milieu - (7 - milieu)) + (21 - dernier)
