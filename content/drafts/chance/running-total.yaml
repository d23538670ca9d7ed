# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15034
    level: 1
    title: La tirelire de Sami
    picture: 🐷
    strand: arithmetic
    family: running-total
    ages: [8, 9]
    difficulty: 1
    topics: [data, addition]
    let: {u: 2, x: 2, y: 7, lundi: x * u, jeudi: y * u}
    vary: {u: [2, 5, 10], x: 1..3, y: 5..7}
    keep: [y != 2 * x]
    text: >
      Chaque soir, Sami note combien d'écus contient sa tirelire. Il n'en retire jamais.

      Combien en a-t-il ajouté en tout mardi, mercredi et jeudi ?
    figure:
      kind: chart
      values: [lundi, lundi + u, jeudi - u, jeudi]
      names: [lun., mar., mer., jeu.]
      step: u
      to: 7 * u
      stained: [2, 3]
      height: 30
    answer: 10
    unit: écus
    reward: {strength: 1}
    hint: As-tu vraiment besoin des barres tachées ? Les écus de lundi sont encore là jeudi.
    explanation: >
      Jeudi soir, la tirelire contient les {lundi} écus de lundi, et tous ceux qui ont été ajoutés depuis.
      Peu importe les jours tachés : Sami a ajouté {jeudi} - {lundi} = {answer} écus.
    proof:
      unknowns: {a: real, b: real, c: real}
      given: [a >= 0, b >= 0, c >= 0, "cell(figure, 1, 1) + a + b + c = cell(figure, 1, 4)"]
      find: a + b + c

  - number: 15049
    level: 1
    title: Le voleur de noix
    picture: 🐀
    strand: arithmetic
    family: running-total
    ages: [8, 10]
    difficulty: 3
    topics: [data, addition]
    let: {k: 5, a: 3, b: 6, c: 2, d: 5, e: 7, ajout: 4 * k, sans: a + ajout}
    vary: {k: 4..9, a: 1..7, b: 1..7, c: 1..7, d: 1..7, e: 1..7}
    keep: [b - a < k, c - b < k, d - c < k, e - d < k, a != b, b != c, c != d, d != e, abs(a - e) >= 2, c < b or d < c]
    text: >
      Voici mes noix, à midi. Chaque soir, j'en ajoute {k}. Chaque nuit, un rat en vole.

      Combien en vole-t-il de lundi midi à vendredi midi ?
    figure: {kind: chart, values: [a, b, c, d, e], names: [lun., mar., mer., jeu., ven.], step: 1, height: 33}
    answer: 16
    unit: noix
    reward: {strength: 1}
    hint: Sans le rat, combien y aurait-il de noix vendredi midi ?
    explanation: >
      Seules la première et la dernière barre comptent. En 4 soirs, j'ajoute {ajout} noix : sans le rat, j'en aurais {sans}.
      Je n'en ai que {e}, donc le rat en a volé {sans} - {e} = {answer}.
    proof:
      unknowns: {p: 0..40, q: 0..40, r: 0..40, s: 0..40}
      given: [a + k - p = b, b + k - q = c, c + k - r = d, d + k - s = e]
      find: p + q + r + s

  - number: 15074
    level: 2
    title: La pire partie de Nour
    picture: 🎳
    strand: arithmetic
    family: running-total
    ages: [12, 14]
    difficulty: 3
    topics: [data]
    let: {b: 10, a: 14, c: 12, d: b + 3, e: b + 1, s: 5 * e, t: 4 * d, deux: 2 * b - a}
    vary: {b: 8..15, a: b + 3..b + 4, c: b + 1..b + 2}
    text: >
      Après chaque partie, Nour note sur ce graphique sa moyenne de points depuis le début.

      Combien de points a-t-elle marqués à sa moins bonne partie ?
    figure:
      {kind: chart, shape: line, values: [a, b, c, d, e], names: [1re, 2e, 3e, 4e, 5e], written: true, numbers: false,
        step: 2, height: 34}
    answer: 3
    unit: point|points
    reward: {strength: 1}
    hint: Plus on a joué de parties, plus la moyenne est dure à faire bouger.
    explanation: >
      Après 4 parties, Nour a 4 × {d} = {t} points ; après 5, elle en a 5 × {e} = {s}. La 5e partie vaut donc {s} - {t} = {answer}.
      La 2e, où la courbe plonge pourtant le plus bas, vaut {deux} points. Les autres valent davantage.
    proof:
      unknowns: {p1: 0..99, p2: 0..99, p3: 0..99, p4: 0..99, p5: 0..99}
      given: [p1 = a, p1 + p2 = 2 * b, p1 + p2 + p3 = 3 * c, p1 + p2 + p3 + p4 = 4 * d, p1 + p2 + p3 + p4 + p5 = 5 * e]
      find: min(p1, p2, p3, p4, p5)
