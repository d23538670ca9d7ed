# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2247
    level: 2
    title: Les yeux du masque
    picture: 🎭
    strand: geometry
    family: make-symmetric
    ages: [12, 14]
    difficulty: 3
    topics: [counting, symmetry]
    let: {h: 4, l: 5, côté: h * (l - 1) / 2, axe: h * (h - 1) / 2}
    vary: {h: 3..6, l: [3, 5, 7]}
    text: >
      On noircit exactement deux cases de cette grille. Le pointillé doit être un axe de symétrie du dessin.

      Combien de dessins différents peut-on obtenir ?
    figure: {kind: grid, columns: l, rows: h, axes: [vertical], height: 28}
    answer: 14
    unit: dessins
    reward: {agility: 3}
    hint: >
      Si tu noircis une case à gauche, as-tu le choix de l'autre ? Et si ta case est sur l'axe ?
    explanation: >
      Chacune des {côté} cases de gauche impose sa jumelle à droite. Mais on peut aussi prendre deux cases sur l'axe, de
      {axe} façons. En tout, {côté} + {axe} = {answer} dessins.
    proof:
      unknowns: {r: 1..h, c: 1..l, s: 1..h, d: 1..l}
      given:
        - r * l + c < s * l + d
        - (c = l + 1 - c and d = l + 1 - d) or (r = s and d = l + 1 - c)
      firm: [r, c, s, d]
      count: [r, c, s, d]
