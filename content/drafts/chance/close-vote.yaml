# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15045
    level: 1
    title: L'élection de la forêt
    picture: 🗳️
    strand: logic
    family: close-vote
    ages: [8, 10]
    difficulty: 3
    topics: [data, logic]
    let: {a: 6, b: 3, c: 2, reste: 9, k: floor((reste - a + b) / 2) + 1, fin: a + k, autres: reste - k, rival: b + autres}
    vary: {a: 5..7, b: 2..5, c: 1..4, reste: 6..18}
    keep: [a - b >= 2, c < b, k >= 2, k != a - b]
    text: >
      Il reste {reste} votes à compter. Le hibou veut être sûr de finir seul premier.

      Combien de votes lui faut-il encore, au minimum ?
    figure: {kind: chart, values: [b, a, c], names: [Renard, Hibou, Lapin], step: 1, height: 31}
    answer: 4
    unit: votes
    reward: {strength: 1}
    hint: Imagine le pire pour le hibou. À qui iraient tous les autres votes ?
    explanation: >
      Au pire, tous les autres votes vont au renard. Avec {answer} votes de plus, le hibou en a {fin},
      et le renard au plus {b} + {autres} = {rival}. Avec un vote de moins, le hibou peut être rattrapé.
    proof:
      # The most votes with which the owl can still fail, plus one.
      unknowns: {hibou: 0..reste, renard: 0..reste, lapin: 0..reste}
      given:
        - hibou + renard + lapin = reste
        - b + renard >= a + hibou or c + lapin >= a + hibou
      maximum: hibou + 1

  - number: 15076
    level: 2
    title: Le vote des trolls
    picture: 📜
    strand: fractions
    family: close-vote
    ages: [12, 13]
    difficulty: 1
    topics: [percentages, data]
    let: {d: 5, p: 50 + d, q: 50 - d, k: 6, fois: 100 / d}
    vary: {d: [2, 4, 5, 10], k: 3..12}
    keep: [k != d, k != 2 * d, (k * fois) mod 2 = 0]
    text: >
      Voici le résultat du vote des trolls. Si {k} d'entre eux avaient voté non au lieu de oui, il y aurait eu égalité.

      Combien de trolls ont voté ?
    figure: {kind: pie, values: [p, q], labels: ["oui : {p} %", "non : {q} %"], fills: "# .", height: 30}
    answer: 120
    unit: trolls
    reward: {strength: 1}
    hint: Quel pourcentage du disque doit changer de camp ?
    explanation: >
      Pour l'égalité, le oui doit descendre de {p} % à 50 % : les {k} trolls font donc {d} % des votants, et non l'écart entier.
      Il y a {fois} × {k} = {answer} votants.
    proof:
      unknowns: {votants: positive}
      given: [votants * p / 100 - k = votants * q / 100 + k]
      find: votants
