# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1412
    level: 1
    title: Les six bourses
    picture: 💰
    strand: logic
    family: rows-and-columns
    ages: [8, 9]
    difficulty: 1
    topics: [logic, addition]
    let: {a: 7, b: 8, c: 5, haut: 9, tout: a + b + c, bas: tout - haut}
    vary: {a: 4..10, b: 4..10, c: 4..10, haut: 6..15}
    keep:
      - bas >= 5
      - distinct(a, b, c, haut, bas)
    text: >
      Ces bourses ne contiennent pas toutes autant d'écus. On écrit le total de chaque ligne et de chaque colonne.

      Quel total manque ?
    figure:
      kind: grid
      height: 28
      cells: |
        💰 💰 💰 {haut}
        💰 💰 💰 ?
        {a} {b} {c} _
    answer: 11
    unit: écus
    reward: {intelligence: 1, agility: 1}
    hint: Combien d'écus y a-t-il dans toutes les bourses ensemble ?
    explanation: >
      Les colonnes donnent tous les écus : {a} + {b} + {c} = {tout}. Les lignes comptent les mêmes écus. Il en reste donc
      {tout} - {haut} = {answer} pour la ligne du bas.
    proof:
      unknowns: {x1: positive, x2: positive, x3: positive, x4: positive, x5: positive, x6: positive}
      given:
        - x1 + x2 + x3 = haut
        - x1 + x4 = a
        - x2 + x5 = b
        - x3 + x6 = c
      find: x4 + x5 + x6
