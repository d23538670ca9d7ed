# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17034
    level: 1
    title: Les wagons de nains
    picture: 🚃
    strand: patterns
    family: steady-neighbours
    ages: [8, 10]
    difficulty: 3
    topics: [addition, patterns]
    let: {a: 7, b: 4, x: 9, s: a + b + x}
    vary: {a: 2..9, b: 2..9, x: 2..9}
    keep:
      - distinct(a, b, x)
    text: >
      Trois wagons qui se suivent transportent toujours {s} nains en tout.

      Combien de nains y a-t-il dans le sixième wagon ?
    figure: {kind: grid, cells: "{a} . . . . ? . {b}"}
    answer: 9
    unit: nains
    reward: {strength: 1}
    hint: >
      Les trois premiers wagons font le bon total. Enlève le premier, ajoute le quatrième : que remarques-tu ?
    explanation: >
      Quand on avance d'un wagon, celui qu'on gagne vaut celui qu'on perd : les nombres se répètent tous les trois wagons.
      Le 7e a donc {a} nains, comme le 1er. Il en reste {s} - {a} - {b} = {answer} pour le 6e.
    proof:
      unknowns: {c: real, d: real, e: real, f: real, g: real, h: real}
      given:
        - a + c + d = c + d + e = d + e + f = e + f + g = f + g + h = g + h + b = s
      find: g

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
    title: La très longue chenille
    picture: 🐛
    strand: patterns
    family: steady-neighbours
    ages: [12, 14]
    difficulty: 3
    topics: [negatives, patterns]
    let: {a: 7, b: 3, n: 40, c: b - a, d: -a, e: -b, f: a - b, tours: floor(n / 6)}
    vary: {a: 5..13, b: 1..4, n: [40, 46, 52, 64, 70]}
    keep:
      - a != 2 * b
    text: >
      Cette chenille a {n} anneaux. Sauf aux deux bouts, le nombre de chaque anneau est la somme de ses deux voisins.

      Quelle est la somme des {n} nombres ?
    figure: {kind: row, shape: bead, height: 12, items: ["{a}", "{b}", "", "", "", ...]}
    answer: -1
    reward: {strength: 1}
    hint: >
      Écris les huit premiers nombres. Que remarques-tu ?
    explanation: >
      On trouve {a}, {b}, {c}, {d}, {e}, {f}, puis tout recommence. Ces six nombres ont pour somme 0. Après {tours}
      groupes de six, il reste quatre anneaux : {a} + {b} + ({c}) + ({d}) = {answer}.
    proof:
      start: {rang: 2, avant: a, dernier: b, somme: a + b}
      moves:
        - set: {rang: rang + 1, avant: dernier, dernier: dernier - avant, somme: somme + dernier - avant}
      until: rang = n
      find: somme
