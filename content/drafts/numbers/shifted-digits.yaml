# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17030
    level: 1
    title: Le zéro du hérisson
    picture: 🦔
    strand: arithmetic
    family: shifted-digits
    ages: [8, 9]
    difficulty: 3
    topics: [place-value, multiplication]
    let: {n: 37, s: 11 * n, dix: 10 * n}
    vary: {n: 19..79}
    keep:
      - n mod 10 + floor(n / 10) >= 10 and n mod 11 != 0
    text: >
      Le hérisson écrit un nombre, puis le même avec un zéro au bout. Il les additionne.

      Quel est son premier nombre ?
    figure: {kind: column, height: 28, operator: +, operands: ["__", "__0"], result: "{s}"}
    answer: 37
    reward: {strength: 1}
    hint: >
      Commence par les unités. Ce chiffre se retrouve aussi ailleurs !
    explanation: >
      Le 0 n'ajoute rien : le dernier chiffre de {s} est celui du premier nombre. On le recopie aux dizaines du deuxième,
      et la colonne des dizaines donne l'autre chiffre. On a bien {answer} + {dix} = {s}.
    proof:
      unknowns: {x: 10..99}
      given:
        - x + 10 * x = s
      find: x

  - number: 17047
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
    reward: {strength: 1}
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
