# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1423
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

  - number: 1508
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
    reward: {intelligence: 1, agility: 2}
    hint: Sans le rat, combien y aurait-il de noix vendredi midi ?
    explanation: >
      Seules la première et la dernière barre comptent. En 4 soirs, j'ajoute {ajout} noix : sans le rat, j'en aurais {sans}.
      Je n'en ai que {e}, donc le rat en a volé {sans} - {e} = {answer}.
    proof:
      unknowns: {p: 0..40, q: 0..40, r: 0..40, s: 0..40}
      given: [a + k - p = b, b + k - q = c, c + k - r = d, d + k - s = e]
      find: p + q + r + s
