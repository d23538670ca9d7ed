# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17034
    level: 1
    title: Les wagons de nains
    picture: 🚃
    strand: patterns
    family: steady-neighbours
    ages: [8, 10]
    difficulty: 2
    topics: [addition, patterns]
    let: {a: 4, e: 3, b: a + e, monte: (7 + e) / 2, descend: 7 - monte}
    vary: {a: 4..12, e: [-3, -1, 1, 3]}
    text: >
      D'un wagon au suivant, il y a toujours un nain de plus ou un nain de moins.

      Combien de nains le wagon le plus rempli peut-il porter, au maximum ?
    figure: {kind: grid, cells: "{a} . . . . . . {b}"}
    answer: 9
    unit: nains
    reward: {strength: 1}
    hint: >
      Pars des deux bouts du train à la fois.
    explanation: >
      On monte de 1 en 1 depuis les deux bouts, jusqu'à se rejoindre. Depuis {a}, on monte {monte} fois, jusqu'à {answer}.
      Il reste juste assez de wagons pour redescendre {descend} fois, jusqu'à {b}.
    proof:
      start: {wagon: 1, nains: a, record: a}
      moves:
        - {if: wagon < 8, set: {wagon: wagon + 1, nains: nains + 1, record: "max(record, nains + 1)"}}
        - {if: wagon < 8 and nains > 0, set: {wagon: wagon + 1, nains: nains - 1}}
      until: wagon = 8 and nains = b
      firm: [wagon, nains]
      maximum: record

  - number: 17051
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
    reward: {strength: 1}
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

  - number: 17052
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
    reward: {strength: 1}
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
