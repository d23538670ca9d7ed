# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2316
    level: 2
    title: Le passager clandestin
    picture: 🐌
    strand: arithmetic
    family: shifted-digits
    ages: [12, 13]
    difficulty: 2
    topics: [algebra, place-value]
    let: {n: 58, c: 4, après: 10 * n + c, plus: après - n}
    vary: {n: 34..98, c: 1..8}
    keep:
      - floor(plus / 10) != n
    text: >
      Un chiffre vient se coller à droite d'un nombre entier. Ce nombre augmente ainsi de {plus}.

      Quel est le nouveau nombre ?
    answer: 584
    reward: {strength: 1, agility: 1}
    hint: >
      Coller un chiffre à droite, c'est faire deux opérations. Lesquelles ?
    explanation: >
      Le nombre est multiplié par 10, puis on ajoute le chiffre : il augmente de 9 fois lui-même, plus ce chiffre. Or
      {plus} = 9 × {n} + {c}. Le nombre était {n}, et il devient {answer}.
    proof:
      unknowns: {x: 1..9999, chiffre: 0..9}
      given:
        - 10 * x + chiffre = x + plus
      firm: [chiffre]
      find: 10 * x + chiffre
