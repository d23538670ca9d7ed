# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1426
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
    reward: {intelligence: 1, strength: 1, agility: 1}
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
