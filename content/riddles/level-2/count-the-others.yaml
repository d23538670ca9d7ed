# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2344
    level: 2
    title: Les codes qui descendent
    picture: 🔐
    strand: counting
    family: count-the-others
    ages: [12, 13]
    difficulty: 1
    topics: [counting]
    let: {n: 6, codes: n * (n - 1) * (n - 2), touches: 'part("0 1 2 3 4 5 6 7 8 9", 1, 1, 1, n)'}
    vary: {n: 5..10}
    text: >
      Avec ces touches, on peut taper {codes} codes de trois chiffres tous différents.

      Dans combien de ces codes les trois chiffres vont-ils du plus grand au plus petit ?
    figure: {kind: grid, cells: "{touches}", height: 10}
    answer: 20
    unit: codes
    reward: {strength: 1}
    hint: Choisis trois touches. Combien de codes donnent-elles, et combien descendent ?
    explanation: >
      Trois touches donnent 6 codes, selon leur ordre, et un seul descend. Un code sur 6 descend donc : {codes} ÷ 6 =
      {answer}.
    proof:
      unknowns: {a: 0..n - 1, b: 0..n - 1, c: 0..n - 1}
      given:
        - a > b > c
      count: [a, b, c]
