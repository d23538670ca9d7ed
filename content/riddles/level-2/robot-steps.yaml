# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2238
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
      Un programme secret, fait de flèches d'une case, devait mener la tortue à la fraise. Une seule flèche est fausse :
      la tortue a fini ici.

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
      Les autres flèches ne changent rien à l'écart. Depuis la fraise, on recule du pas {fj} qui était prévu, puis on
      fait le pas {fi} : on tombe bien sur la tortue. C'est la réponse {answer}.
    proof:
      # A step counts 1 to the right and 10 downwards, and a choice's value is the step made less the step meant.
      given:
        - choice = 10 * (row_of(figure, "🐢") - row_of(figure, "🍓")) + column_of(figure, "🐢") - column_of(figure, "🍓")
      find: choice

  - number: 2332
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
    reward: {agility: 3}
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
