# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1239
    level: 1
    title: Le ruban de la fée
    picture: 🎀
    strand: patterns
    family: repeating-ribbons
    ages: [8, 9]
    difficulty: 1
    topics: [patterns]
    let:
      lot: 1
      motif: shuffle("🍎 🌙 ⭐ 🐟 🔔", lot)
      a: cell(motif, 1, 1)
      b: cell(motif, 1, 2)
      c: cell(motif, 1, 3)
      d: cell(motif, 1, 4)
      e: cell(motif, 1, 5)
    vary: {lot: 1..9999}
    text: >
      Ce motif se répète tout le long d'un ruban. On découpe trois cases qui se suivent.

      Quel morceau peut-on obtenir ?
    figure: {kind: grid, cells: "{motif}", height: 10}
    kind: choice
    choices:
      - "{a} {b} {d}"
      - "{d} {e} {b}"
      - "{e} {a} {b}"
      - "{e} {b} {c}"
    answer: C
    reward: {intelligence: 1, agility: 1}
    hint: Qu'y a-t-il sur le ruban juste après le dernier dessin du motif ?
    explanation: >
      Après le dernier dessin, le motif recommence. Le morceau {answer} est à cheval sur deux motifs : la fin de l'un,
      puis le début du suivant.
    proof:
      unknowns: {début: 1..5}
      given:
        - choice = part(beside(figure, figure), 1, début, 1, 3)
      firm: [début]
      find: choice

  - number: 1728
    level: 1
    title: La frise à deux étages
    picture: 🖼️
    strand: patterns
    family: repeating-ribbons
    ages: [10, 11]
    difficulty: 1
    topics: [patterns, multiples]
    let:
      lot: 1
      haut: shuffle("🌙 ⭐ ☂️ 🔔", lot)
      bas: '"1 2 3 4 5 6"'
      frise: above(beside(haut, haut), beside(bas, "1 2"))
      a: cell(haut, 1, 1)
      b: cell(haut, 1, 2)
      c: cell(haut, 1, 3)
      d: cell(haut, 1, 4)
      rang: 11
      dessin: cell(haut, 1, rang - 8)
      nombre: rang - 6
    vary: {lot: 1..9999, rang: 10..12}
    text: >
      Chaque ligne répète son motif sans fin.

      Quelle colonne verra-t-on plus loin ?
    figure: {kind: grid, cells: "{frise}", height: 16}
    kind: choice
    choices:
      - {kind: grid, cells: "{a} | 4"}
      - {kind: grid, cells: "{d} | 3"}
      - {kind: grid, cells: "{b} | 5"}
      - {kind: grid, cells: "{c} | 6"}
      - {kind: grid, cells: "{dessin} | {nombre}"}
    answer: E
    reward: {strength: 1}
    hint: Regarde quels dessins sont au-dessus des nombres pairs.
    explanation: >
      Les deux motifs ont une longueur paire : {a} et {c} restent sur les nombres impairs, {b} et {d} sur les pairs. Seule
      la colonne {answer} convient : c'est la {rang:ordinal}.
    proof:
      unknowns: {avant: 0..23}
      given:
        - cell(choice, 1, 1) = cell(figure, 1, avant mod 4 + 1)
        - cell(choice, 2, 1) = cell(figure, 2, avant mod 6 + 1)
      firm: [avant]
      find: choice
