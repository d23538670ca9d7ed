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
    let: {k: 2, lundi: 5, vendredi: 23, jeudi: vendredi - k, mercredi: jeudi - k}
    vary: {k: 2..3, lundi: 4..9, vendredi: 21..35}
    keep: [lundi != 3 * k, lundi != 2 * k, answer > lundi + 2 * k]
    text: >
      Chaque jour, Sami met {k} écus ou plus dans sa tirelire. Puis il note le total.

      Quel est le plus grand total possible sous la tache du mardi ?
    figure: {kind: table, height: 20, cells: "lun. mar. mer. jeu. ven. | {lundi} @@ @@ @@ {vendredi}"}
    answer: 17
    unit: écus
    reward: {strength: 1}
    hint: Pars de vendredi, et remonte le temps.
    explanation: >
      Pour avoir beaucoup mardi, Sami doit mettre le moins possible ensuite : {k} écus par jour. On remonte depuis
      vendredi : {jeudi} écus jeudi, {mercredi} mercredi et {answer} mardi.
    proof:
      unknowns: {mar: 0..vendredi, mer: 0..vendredi, jeu: 0..vendredi}
      given: [mar >= lundi + k, mer >= mar + k, jeu >= mer + k, vendredi >= jeu + k]
      maximum: mar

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
      Chaque midi, je compte mes noix. Le soir, j'en ajoute {k}. La nuit, un rat se sert.

      Combien de noix prend-il de lundi midi à vendredi midi ?
    figure: {kind: chart, values: [a, b, c, d, e], names: [lun., mar., mer., jeu., ven.], step: 1, height: 33}
    answer: 16
    unit: noix
    reward: {intelligence: 1, agility: 2}
    hint: Sans le rat, combien y aurait-il de noix vendredi midi ?
    explanation: >
      Seules la première et la dernière barre comptent. En 4 soirs, j'ajoute {ajout} noix : sans le rat, j'en aurais {sans}.
      Je n'en ai que {e}, donc le rat en a pris {sans} - {e} = {answer}.
    proof:
      unknowns: {p: 0..40, q: 0..40, r: 0..40, s: 0..40}
      given: [a + k - p = b, b + k - q = c, c + k - r = d, d + k - s = e]
      find: p + q + r + s
