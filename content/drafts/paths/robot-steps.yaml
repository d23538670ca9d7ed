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
      Le robot avance d'une case par flèche. Voici son trajet :

      {flèches}

      Il finit sur l'étoile. De quelle lettre est-il parti ?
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
    title: Tout le contraire
    picture: 🐞
    strand: logic
    family: robot-steps
    ages: [8, 9]
    difficulty: 2
    topics: [space, symmetry, algorithms]
    let:
      r: 2
      c: 5
      bas: 1
      droite: 2
      demi: abs(droite)
      vide: put(put(blank(4, 7), r - bas, c - droite, "🐞"), r + bas, c + droite, "🐸")
      plan: deal(vide, ".", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")
    vary: {r: 2..3, c: 3..5, bas: [-1, 1], droite: [-2, 2]}
    text: >
      Ces amies bougent ensemble, d'une case à la fois, toujours en sens contraires : ← et →, ou ↑ et ↓.

      Sur quelle lettre peuvent-elles se rencontrer ?
    figure: {kind: grid, cells: "{plan}", height: 27}
    kind: text
    answer: K
    accept: ["la lettre {answer}", "le {answer}", "la case {answer}"]
    reward: {strength: 1}
    hint: Quand l'une se rapproche d'une colonne, que fait l'autre ?
    explanation: >
      Peu importe la promenade : quand l'une se rapproche, l'autre se rapproche autant. Chacune fait donc la moitié du
      chemin, {demi} colonnes et 1 ligne. Elles se rencontrent juste au milieu, sur la lettre {answer}.
    proof:
      start:
        l1: row_of(figure, "🐞")
        c1: column_of(figure, "🐞")
        l2: row_of(figure, "🐸")
        c2: column_of(figure, "🐸")
      moves:
        - {if: l1 > 1 and l2 < rows(figure), set: {l1: l1 - 1, l2: l2 + 1}}
        - {if: l2 > 1 and l1 < rows(figure), set: {l1: l1 + 1, l2: l2 - 1}}
        - {if: c1 > 1 and c2 < columns(figure), set: {c1: c1 - 1, c2: c2 + 1}}
        - {if: c2 > 1 and c1 < columns(figure), set: {c1: c1 + 1, c2: c2 - 1}}
      until: l1 = l2 and c1 = c2
      firm: [l1, c1, l2, c2]
      find: cell(figure, l1, c1)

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
      Des flèches (une case chacune) devaient mener la tortue à la fraise. Une seule est fausse. Le dessin montre où la
      tortue a fini.

      Quelle peut être l'erreur ?
    figure: {kind: grid, cells: "{plan}", height: 20}
    kind: choice
    choices:
      - {text: "{fj} au lieu de {fi}", value: vj - vi}
      - {text: "{fi} au lieu de {fj}", value: vi - vj}
      - {text: "{fi} au lieu de {fk}", value: vi - vk}
      - {text: "{fl} au lieu de {fj}", value: vl - vj}
    answer: B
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
    title: L'abeille qui zigzague
    picture: 🐝
    strand: logic
    family: robot-steps
    ages: [12, 13]
    difficulty: 2
    topics: [space, multiples]
    let:
      dx: 20
      dy: 5
      entre: dx - 1
      v: if((dx - dy) mod 2 = 0, dx, entre)
      parité: if(dy mod 2 = 0, "pair", "impair")
    vary: {dx: 12..30, dy: 2..7}
    text: >
      Sur un quadrillage, la fleur est {dx} cases à droite de l'abeille, et {dy} cases plus haut. L'abeille fait des pas
      d'une case, horizontaux ou verticaux, mais jamais deux horizontaux de suite, ni deux verticaux.

      En combien de pas, au minimum, atteint-elle la fleur ?
    answer: 39
    unit: pas
    reward: {strength: 1}
    hint: Que doit-elle faire entre deux pas vers la droite ?
    explanation: >
      Entre ses {dx} pas à droite, il faut au moins {entre} pas verticaux. Pour monter de {dy}, avec des allers-retours,
      leur nombre doit être {parité} : il en faut {v}. En tout, {dx} + {v} = {answer} pas.
    proof:
      # Horizontal and vertical steps alternate, so their numbers differ by one at most.
      unknowns: {droite: 0..2 * dx, gauche: 0..dx, haut: 0..2 * dx, bas: 0..dx}
      given:
        - droite - gauche = dx
        - haut - bas = dy
        - -1 <= droite + gauche - haut - bas <= 1
      minimum: droite + gauche + haut + bas
