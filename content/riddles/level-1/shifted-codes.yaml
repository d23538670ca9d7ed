# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1404
    level: 1
    title: Le cadenas de Sami
    picture: 🔓
    strand: logic
    family: shifted-codes
    ages: [8, 10]
    difficulty: 3
    topics: [algorithms, addition]
    let:
      lot: 3318
      chiffres: shuffle("0 1 2 3 4 5 6 7 8 9", lot)
      a: cell(chiffres, 1, 1)
      b: cell(chiffres, 1, 2)
      c: cell(chiffres, 1, 3)
      k: 5
      j: 2
      bonne: beside(beside((a + k) mod 10, (b + k) mod 10), (c + k) mod 10)
      piège_1: beside(beside((a + j) mod 10, (b + j) mod 10), (c + j + 1) mod 10)
      piège_2: beside(beside((a + k + 1) mod 10, (b + k + 2) mod 10), (c + k + 1) mod 10)
      piège_3: beside(beside((a + k - 1) mod 10, (b + j) mod 10), (c + j) mod 10)
    vary: {lot: 1..9999, k: 3..7, j: 2..8}
    keep:
      - max(a, b, c) + k >= 10 and min(a, b, c) + k < 10 and j != k - 1
    text: >
      Sur chaque roue du cadenas, 0 revient après 9. Sami avance les trois roues du même nombre de crans.

      Que peut-il lire ensuite ?
    figure: {kind: grid, cells: "{a} {b} {c}", height: 12}
    kind: choice
    choices: ["{piège_1}", "{bonne}", "{piège_2}", "{piège_3}"]
    answer: B
    reward: {strength: 1, agility: 2}
    hint: Pour chaque réponse, de combien a avancé la première roue ? Et les autres ?
    explanation: >
      Les trois roues gardent leurs écarts, même en passant de 9 à 0. En avançant chacune de {k} crans, on lit {bonne}.
      Dans les autres réponses, une roue s'est décalée.
    proof:
      unknowns: {crans: 0..9}
      given:
        - (cell(figure, 1, 1) + crans) mod 10 = cell(choice, 1, 1)
        - (cell(figure, 1, 2) + crans) mod 10 = cell(choice, 1, 2)
        - (cell(figure, 1, 3) + crans) mod 10 = cell(choice, 1, 3)
      firm: [crans]
      find: choice

  - number: 1607
    level: 1
    title: Le décalage de l'espion
    picture: 🕵️
    strand: logic
    family: shifted-codes
    ages: [10, 11]
    difficulty: 2
    topics: [algorithms, addition]
    let:
      lot: 1998
      alphabet: '"A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"'
      mots: '"D E N T | C E R F | L O U P | C H A T | O U R S | P O N T | L I O N | T R O U"'
      rangs: shuffle("1 2 3 4 5 6 7 8", lot)
      k: 28
      mot: part(mots, cell(rangs, 1, 1), 1, 1, 4)
      piège_1: part(mots, cell(rangs, 1, 2), 1, 1, 4)
      piège_2: part(mots, cell(rangs, 1, 3), 1, 1, 4)
      piège_3: part(mots, cell(rangs, 1, 4), 1, 1, 4)
      n1: column_of(alphabet, cell(mot, 1, 1)) + k
      n2: column_of(alphabet, cell(mot, 1, 2)) + k
      n3: column_of(alphabet, cell(mot, 1, 3)) + k
      n4: column_of(alphabet, cell(mot, 1, 4)) + k
      écart: abs(n2 - n1)
      sens: if(n2 > n1, "avance", "recule")
    vary: {lot: 1..9999, k: 11..40}
    text: >
      L'espion remplace A par 1, B par 2, et ainsi de suite. Puis il ajoute partout le même nombre secret.

      Quel mot a-t-il codé ainsi ?
    figure: {kind: grid, cells: "{n1} {n2} {n3} {n4}", height: 12}
    kind: choice
    choices: ["{piège_1}", "{mot}", "{piège_2}", "{piège_3}"]
    answer: B
    reward: {intelligence: 1, agility: 1}
    hint: L'écart entre deux nombres dépend-il du nombre secret ?
    explanation: >
      Le nombre secret ne change pas les écarts. De la première lettre à la deuxième, on {sens} de {écart} dans
      l'alphabet : seul {mot} convient. Le nombre secret est {k}.
    proof:
      given:
        - >-
          cell(figure, 1, 1) - column_of(alphabet, cell(choice, 1, 1)) = cell(figure, 1, 2) - column_of(alphabet,
          cell(choice, 1, 2)) = cell(figure, 1, 3) - column_of(alphabet, cell(choice, 1, 3)) = cell(figure, 1, 4) -
          column_of(alphabet, cell(choice, 1, 4))
      find: choice
