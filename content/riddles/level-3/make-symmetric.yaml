# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3206
    level: 3
    title: Deux gouttes d'encre
    picture: 💧
    strand: geometry
    family: make-symmetric
    ages: [14, 16]
    difficulty: 1
    topics: [probability, symmetry]
    let: {h: 3, l: 4, n: h * l, autres: n - 1}
    vary: {h: 3..5, l: [4, 6, 8]}
    text: >
      Deux gouttes d'encre noircissent deux cases différentes de cette grille, au hasard.

      Quelle est la probabilité que le pointillé soit un axe de symétrie du dessin ? Donne une fraction.
    figure: {kind: grid, columns: l, rows: h, axes: [vertical], height: 26}
    answer: 1/11
    reward: {agility: 1}
    hint: >
      Laisse tomber la première goutte n'importe où. Que doit faire la seconde ?
    explanation: >
      Peu importe où tombe la première goutte. Il reste {autres} cases pour la seconde, et une seule est la symétrique de
      la première. La probabilité est {answer}.
    proof:
      unknowns: {r: 1..h, c: 1..l, s: 1..h, d: 1..l}
      given: [r != s or c != d, s = r, d = l + 1 - c]
      firm: [r, c, s, d]
      total: 1 / (n * (n - 1))
