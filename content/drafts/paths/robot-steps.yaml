# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13002
    level: 1
    title: D'où vient le robot ?
    picture: 🤖
    strand: logic
    family: robot-steps
    ages: [8, 9]
    difficulty: 1
    topics: [algorithms, space]
    let:
      lot: 945
      r: 1
      c: 5
      plan: deal(put(blank(3, 7), r, c, "⭐"), ".", "A B C D E F G H J K L M N P R S T U V Z")
      flèches: part(shuffle("→ → → ← ← ← ↑ ↑ ↓ ↓", lot), 1, 1, 1, 5)
      retour: turn(flèches, 2)
      piège: walk(plan, r, c, flèches)
      départ: walk(plan, r, c, retour)
    vary: {lot: 1..9999, r: 1..3, c: 3..5}
    keep:
      - départ != "_"
      - abs(cells(flèches, "→") - cells(flèches, "←")) + abs(cells(flèches, "↑") - cells(flèches, "↓")) = 3
    text: >
      Le robot avance d'une case par flèche : {flèches}. Il arrive sur l'étoile.

      De quelle lettre est-il parti ?
    figure: {kind: grid, cells: "{plan}"}
    kind: text
    answer: T
    accept: ["la lettre {answer}", "le {answer}", "la case {answer}"]
    reward: {strength: 1}
    hint: Pars de l'étoile, et passe le film à l'envers.
    explanation: >
      Depuis l'étoile, on défait chaque flèche, en commençant par la dernière : {retour}. On arrive sur la lettre
      {answer}.
    proof:
      unknowns: {ligne: 1..3, colonne: 1..7}
      given:
        - walk(figure, ligne, colonne, flèches) = "⭐"
      firm: [ligne, colonne]
      find: cell(figure, ligne, colonne)

  - number: 13003
    level: 1
    title: Retour au bercail
    picture: 🐞
    strand: logic
    family: robot-steps
    ages: [8, 9]
    difficulty: 2
    topics: [algorithms, space]
    let:
      lot: 1476
      sens: 0
      bonne: shuffle(if(sens = 0, "→ → → ← ← ← ↑ ↓", "→ → ← ← ↑ ↑ ↓ ↓"), lot)
      piège_1: shuffle("→ → ← ← ↑ ↑ ↑ ↓", lot + 1)
      piège_2: shuffle("→ ← ← ← ↑ ↑ ↓ ↓", lot + 2)
      piège_3: shuffle("→ → → ← ← ↑ ↓ ↓", lot + 3)
      piège_4: shuffle("→ → → ← ↑ ↓ ↓ ↓", lot + 4)
      h: cells(bonne, "→")
      v: cells(bonne, "↑")
    vary: {lot: 1..9999, sens: 0..1}
    text: >
      La coccinelle fait un pas par flèche. Tous ses pas ont la même longueur.

      Quel programme la ramène à son point de départ ?
    kind: choice
    choices: ["{bonne}", "{piège_1}", "{piège_2}", "{piège_3}", "{piège_4}"]
    answer: A
    reward: {strength: 1}
    hint: "Pas besoin de dessiner : quelle flèche annule un pas vers la droite ?"
    explanation: >
      Il faut autant de pas à gauche qu'à droite, et autant en haut qu'en bas : l'ordre ne compte pas. Seul le programme
      {answer} convient : {h} à droite, {h} à gauche, {v} en haut et {v} en bas.
    proof:
      given:
        - walk(put(blank(9, 9), 5, 5, "départ"), 5, 5, choice) = "départ"
      find: choice

  - number: 13027
    level: 1
    title: La ronde du fantôme
    picture: 👻
    strand: logic
    family: robot-steps
    ages: [10, 11]
    difficulty: 2
    topics: [space, algorithms]
    let: {d: 8, h: 3, pas: 2 * d + 2 * h, plats: 2 * d, autres: 2 * h}
    vary: {d: 4..12, h: 3..12}
    keep:
      - d != h
      - h != 2 * d
    text: >
      Sur un quadrillage, un fantôme fait {pas} pas d'une case : à droite, à gauche, en haut ou en bas. Il revient ainsi
      à son départ. Exactement {d} pas vont à droite.

      Combien vont en haut ?
    answer: 3
    unit: pas
    reward: {strength: 1}
    hint: Pour revenir au départ, combien de pas a-t-il faits à gauche ?
    explanation: >
      Il revient au départ : il a donc fait aussi {d} pas à gauche. Il reste {pas} - {plats} = {autres} pas, autant en
      haut qu'en bas : {answer} en haut.
    proof:
      unknowns: {gauche: 0..pas, haut: 0..pas, bas: 0..pas}
      given:
        - d + gauche + haut + bas = pas
        - d - gauche = 0
        - haut - bas = 0
      find: haut

  - number: 13065
    level: 2
    title: Une flèche de travers
    picture: 🐢
    strand: logic
    family: robot-steps
    ages: [12, 13]
    difficulty: 1
    topics: [algorithms, space]
    let:
      i: 2
      écart: 1
      c: 6
      j: (i + écart - 1) mod 4 + 1
      rose: '"↑ → ↓ ←"'
      codes: '"-10 1 10 -1"'
      dl: '"-1 0 1 0"'
      dc: '"0 1 0 -1"'
      k: if(écart = 2, i mod 4 + 1, (j + 1) mod 4 + 1)
      l: if(écart = 2, k, (i + 1) mod 4 + 1)
      fi: cell(rose, 1, i)
      vi: cell(codes, 1, i)
      fj: cell(rose, 1, j)
      vj: cell(codes, 1, j)
      fk: cell(rose, 1, k)
      vk: cell(codes, 1, k)
      fl: cell(rose, 1, l)
      vl: cell(codes, 1, l)
      bas: cell(dl, 1, i) - cell(dl, 1, j)
      droite: cell(dc, 1, i) - cell(dc, 1, j)
      r: if(bas > 0, 1, if(bas < 0, 3, 2))
      plan: put(put(blank(3, 8), r, c, "🍓"), r + bas, c + droite, "🐢")
    vary: {i: 1..4, écart: 1..3, c: 3..6}
    text: >
      Un programme (une case par flèche) devait mener la tortue à la fraise. Une seule flèche est fausse, et la tortue
      finit ici.

      Quelle peut être l'erreur ?
    figure: {kind: grid, cells: "{plan}", height: 20}
    kind: choice
    choices:
      - {text: "{fi} au lieu de {fj}", value: vi - vj}
      - {text: "{fj} au lieu de {fi}", value: vj - vi}
      - {text: "{fi} au lieu de {fk}", value: vi - vk}
      - {text: "{fl} au lieu de {fj}", value: vl - vj}
    answer: A
    reward: {strength: 1}
    hint: Sur la fraise, annule la bonne flèche, puis suis la mauvaise.
    explanation: >
      Les autres flèches ne changent rien à l'écart final. Depuis la fraise, on annule le pas {fj} oublié, puis on fait
      le pas {fi} : on tombe bien sur la tortue.
    proof:
      # A step counts 1 to the right and 10 downwards, and a choice's value is the step made less the step meant.
      given:
        - choice = 10 * (row_of(figure, "🐢") - row_of(figure, "🍓")) + column_of(figure, "🐢") - column_of(figure, "🍓")
      find: choice

  - number: 13045
    level: 2
    title: L'abeille distraite
    picture: 🐝
    strand: logic
    family: robot-steps
    ages: [12, 13]
    difficulty: 2
    topics: [space, algebra]
    let:
      dx: 3
      dy: 1
      g: 5
      b: 8
      d: g + dx
      pas: g + d + 2 * b + dy
      verticaux: 2 * b + dy
      plan: put(put(blank(4, 9), 4, 2, "🐝"), 4 - dy, 2 + dx, "🌻")
    vary: {dx: 3..6, dy: 1..3, g: 2..6, b: 2..9}
    keep:
      - distinct(g, b, dy)
    text: >
      L'abeille rejoint la fleur en {pas} pas d'une case, horizontaux ou verticaux, avec des détours. Exactement {g} de
      ses pas vont vers la gauche.

      Combien vont vers le bas ?
    figure: {kind: grid, cells: "{plan}", height: 24}
    answer: 8
    unit: pas
    reward: {strength: 1}
    hint: Chaque pas vers la gauche coûte un pas de plus vers la droite.
    explanation: >
      La fleur est {dx} cases à droite : il y a donc {g} + {dx} = {d} pas à droite, et il reste {verticaux} pas
      verticaux. Il en faut {dy} de plus vers le haut que vers le bas : ({verticaux} - {dy}) ÷ 2 = {answer}.
    proof:
      unknowns: {droite: 0..pas, haut: 0..pas, bas: 0..pas}
      given:
        - g + droite + haut + bas = pas
        - column_of(figure, "🐝") + droite - g = column_of(figure, "🌻")
        - row_of(figure, "🐝") + bas - haut = row_of(figure, "🌻")
      find: bas
