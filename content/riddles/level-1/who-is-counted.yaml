# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1213
    level: 1
    title: Deux fruits chacun
    picture: 🍐
    strand: logic
    family: who-is-counted
    ages: [8, 9]
    difficulty: 3
    topics: [data, logic]
    let: {a: 6, b: 3, c: 5, d: 4, total: a + b + c + d, n: total / 2}
    vary: {a: 2..7, b: 2..8, c: 3..8, d: 2 + (a + b + c) mod 2..8 step 2}
    keep: [total mod 2 = 0, "n > max(a, b, c, d)", "distinct(a, b, c, d)", answer >= 2, answer != a]
    text: >
      Chaque lutin a pris deux fruits différents. Le graphique montre tous ces fruits.

      Combien de lutins n'ont pas pris de pomme ?
    figure: {kind: chart, values: [a, b, c, d], names: [🍎, 🍌, 🍇, 🍍], step: 1, height: 36}
    answer: 3
    unit: lutins
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Cherche d'abord combien il y a de lutins.
    explanation: >
      Il y a {a} + {b} + {c} + {d} = {total} fruits, donc {n} lutins, puisque chacun en a pris deux.
      Comme {a} lutins ont une pomme, {n} - {a} = {answer} n'en ont pas.
    proof:
      # One unknown for each pair of fruits: pomme, banane, raisin, ananas.
      unknowns: {pb: 0..a, pr: 0..a, pa: 0..a, br: 0..b, ba: 0..b, ra: 0..c}
      given: [pb + pr + pa = a, pb + br + ba = b, pr + br + ra = c, pa + ba + ra = d]
      firm: [pb, pr, pa, br, ba, ra]
      find: br + ba + ra

  - number: 1513
    level: 1
    title: Encore une crêpe ?
    picture: 🍽️
    strand: logic
    family: who-is-counted
    ages: [10, 11]
    difficulty: 1
    topics: [data, logic]
    let: {u: 2, w: 7, x: 6, y: 2, z: 1, a: w * u, b: x * u, c: y * u, d: z * u}
    vary: {u: [1, 2, 5], w: 6..7, x: 4..6, y: 2..3, z: 1..2}
    keep: [w > x, y > z, x - y >= 2, x != 2 * y, answer != 2]
    text: >
      Le graphique montre combien de lutins ont pris une première crêpe, une deuxième, et ainsi de suite.

      Combien de lutins ont pris exactement deux crêpes ?
    figure: {kind: chart, values: [a, b, c, d], names: [1re, 2e, 3e, 4e], step: u, height: 30}
    answer: 8
    unit: lutins
    reward: {intelligence: 1, agility: 1}
    hint: Un lutin qui mange trois crêpes est compté dans quelles barres ?
    explanation: >
      {b} lutins ont pris une 2e crêpe, mais {c} d'entre eux en ont pris une 3e.
      Ceux qui se sont arrêtés à deux sont {b} - {c} = {answer}.
    proof:
      unknowns: {une: 0..a, deux: 0..a, trois: 0..a, plus: 0..a}
      given: [une + deux + trois + plus = a, deux + trois + plus = b, trois + plus = c, plus = d]
      find: deux
