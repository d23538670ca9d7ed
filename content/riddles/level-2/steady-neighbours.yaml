# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2312
    level: 2
    title: Le secret de la chenille
    picture: 🐛
    strand: patterns
    family: steady-neighbours
    ages: [12, 14]
    difficulty: 3
    topics: [algebra, negatives, patterns]
    let: {x: -7, s: 4 * x}
    vary: {x: -19..-5}
    text: >
      Chaque anneau porte un nombre, positif ou négatif. À partir du troisième, chaque nombre est la somme des deux
      précédents. La somme des six nombres est {s}.

      Quel est le cinquième nombre ?
    figure: {kind: row, shape: bead, height: 12, items: ["", "", "", "", "?", ""]}
    answer: -7
    reward: {strength: 2, agility: 2}
    hint: >
      Appelle a et b les deux premiers nombres. Écris les autres, puis leur somme.
    explanation: >
      Les nombres sont a, b, a + b, a + 2b, 2a + 3b et 3a + 5b. Leur somme est 8a + 12b : c'est toujours 4 fois le
      cinquième. Il vaut donc {s} ÷ 4 = {answer}.
    proof:
      unknowns: {a: real, b: real, c: real, d: real, e: real, f: real}
      given:
        - c = a + b and d = b + c and e = c + d and f = d + e
        - a + b + c + d + e + f = s
      find: e

  - number: 2421
    level: 2
    title: Les dix dalles de glace
    picture: 🐧
    strand: patterns
    family: steady-neighbours
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, addition]
    let: {s: -4, x: 7, t: 3 * s + x, neuf: 3 * s}
    vary: {s: -7..-2, x: 3..19}
    keep:
      - t != 0 and distinct(x, -s, -t) and x != t
    text: >
      Chaque dalle cache un nombre. Trois dalles qui se suivent ont toujours pour somme {s}. La somme des dix dalles est
      {t}.

      Quel nombre cache la dalle marquée ?
    figure: {kind: grid, cells: ". . . . . . ? . . ."}
    answer: 7
    reward: {strength: 1, agility: 1}
    hint: >
      Peux-tu ranger toutes les autres dalles par groupes de trois voisines ?
    explanation: >
      Les neuf autres dalles forment trois groupes de trois voisines : elles font 3 × ({s}) = {neuf}. Pour arriver à {t},
      il faut ajouter {answer}.
    proof:
      unknowns: {a: real, b: real, c: real, d: real, e: real, f: real, g: real, h: real, i: real, j: real}
      given:
        - a + b + c = b + c + d = c + d + e = d + e + f = e + f + g = f + g + h = g + h + i = h + i + j = s
        - a + b + c + d + e + f + g + h + i + j = t
      find: g
