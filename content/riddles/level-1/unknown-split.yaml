# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1305
    level: 1
    title: Le lutin chapardeur
    picture: 🧝
    strand: fractions
    family: unknown-split
    ages: [8, 9]
    difficulty: 1
    topics: [fractions]
    let: {quart: 6, total: 4 * quart}
    vary: {quart: 5..12}
    text: >
      Ces coffres contiennent {total} écus en tout. Un lutin prend le quart des écus de chaque coffre.

      Combien d'écus reste-t-il en tout ?
    figure: {kind: row, shape: chest, items: [{size: 1}, {size: 1.4}]}
    answer: 18
    unit: écus
    reward: {strength: 1}
    hint: Invente le contenu de chaque coffre. Puis recommence avec d'autres nombres.
    explanation: >
      Le lutin prend un écu sur quatre, quel que soit le coffre : il prend donc le quart du total, soit {quart} écus.
      Il en reste {total} - {quart} = {answer}.
    proof:
      unknowns: {petit: positive, grand: positive}
      given: [petit + grand = total]
      find: (petit - petit / 4) + (grand - grand / 4)

  - number: 1702
    level: 1
    title: Les baguettes des fées
    picture: 🧚
    strand: fractions
    family: unknown-split
    ages: [10, 11]
    difficulty: 3
    topics: [fractions]
    let: {n: 21, parts: 4, peu: 1, part: 1 / parts, milieu: peu + 1, beaucoup: peu + parts, autres: parts - 1,
      lot: parts * milieu}
    vary: {n: 13..31, parts: 3..5, peu: 1..3}
    keep: [n mod parts != 0]
    text: >
      {n} fées, bleues ou vertes, se réunissent. Chaque bleue a {milieu} baguettes. Une verte sur {parts} en a {beaucoup},
      et les autres vertes en ont {peu} chacune.

      Combien de baguettes y a-t-il en tout ?
    answer: 42
    unit: baguettes
    reward: {strength: 2, agility: 2}
    hint: Range les fées vertes par groupes de {parts}. Et si chaque groupe partageait ses baguettes ?
    explanation: >
      Un groupe de {parts} fées vertes possède {beaucoup} + {autres} × {peu} = {lot} baguettes.
      Cela fait {milieu} par fée, comme pour les bleues. Il y a donc {n} × {milieu} = {answer} baguettes.
    proof:
      unknowns: {certaines: 1..n, riches: 1..n, reste: 1..n}
      given:
        - certaines + riches + reste = n
        - riches = part * (n - certaines)
      find: certaines * milieu + riches * beaucoup + reste * peu
