# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 407
    level: 4
    title: Le code qui fond
    picture: 🕯️
    strand: arithmetic
    family: cryptarithm
    ages: [15, 18]
    difficulty: 1
    topics: [place-value, logic]
    let:
      a: 3
      b: 8
      c: 9
      d: 1
      total: 1111 * a + 111 * b + 11 * c + d
      reste: total - 1111 * a
    vary:
      a: 2..7
      b: 4..9
      c: 0..9
      d: 0..9
    keep:
      - distinct(a, b, c, d)
      - floor(total / 1000) > a
    text: >
      Des lettres différentes cachent des chiffres différents.

      Quel est le nombre ABCD ?
    figure: {kind: column, operator: +, operands: [ABCD, ABC, AB, A], result: "{total}"}
    answer: 3891
    reward: {intelligence: 1}
    hint: >
      Combien le chiffre A apporte-t-il à la somme, en tout ?
    explanation: >
      La somme vaut 1111 × A + 111 × B + 11 × C + D. Les trois derniers termes n'atteignent jamais 1111, donc A
      = {a}, et il reste {reste}. De la même façon, B = {b}, puis C = {c} et D = {d}.
    proof:
      unknowns: {A: 1..9, B: 0..9, C: 0..9, D: 0..9}
      given:
        - distinct(A, B, C, D)
        - (1000*A + 100*B + 10*C + D) + (100*A + 10*B + C) + (10*A + B) + A = total
      firm: [A, B, C, D]
      find: 1000*A + 100*B + 10*C + D

  - number: 417
    level: 4
    title: Le sort renversant
    picture: 🙃
    strand: arithmetic
    family: cryptarithm
    ages: [15, 18]
    difficulty: 3
    topics: [place-value, logic]
    text: >
      Chaque lettre cache un chiffre différent. A n'est pas 0.

      Quel est le nombre ABCD ?
    figure: {kind: column, operator: x, operands: [ABCD, "4"], result: DCBA}
    answer: 2178
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Le résultat n'a que quatre chiffres, et il est pair. Que vaut A ?
    explanation: >
      A est pair et 4 × A reste sous 10, donc A = 2. D vaut 8 ou 9, et 4 × D finit par 2, donc D = 8. Comme 4 ×
      B ne donne pas de retenue et que B, dernier chiffre de 4 × C + 3, est impair, B = 1, puis C = 7. On a bien
      2178 × 4 = 8712.
    proof:
      unknowns: {A: 1..9, B: 0..9, C: 0..9, D: 0..9}
      given:
        - distinct(A, B, C, D)
        - (1000*A + 100*B + 10*C + D) * 4 = 1000*D + 100*C + 10*B + A
      find: 1000*A + 100*B + 10*C + D

  - number: 446
    level: 4
    title: Le sixième mot de passe
    picture: 🗝️
    strand: arithmetic
    family: cryptarithm
    ages: [15, 18]
    difficulty: 3
    topics: [place-value, logic]
    let:
      a: 3
      b: 5
      c: 8
      s: a + b + c
      six: 222 * s
      total: six - (100 * a + 10 * b + c)
    vary:
      a: 2..5
      b: 1..9
      c: 1..9
    keep:
      - distinct(a, b, c)
    text: >
      A, B et C sont trois chiffres différents, et aucun n'est nul.

      Quel est le nombre ABC ?
    figure: {kind: column, operator: +, operands: [ACB, BAC, BCA, CAB, CBA], result: "{total}"}
    answer: 358
    reward: {intelligence: 1, agility: 3}
    hint: >
      Ajoute ABC à cette addition. Que contient alors chaque colonne ?
    explanation: >
      Avec ABC, chaque colonne contiendrait deux fois chaque chiffre : {total} + ABC = 222 × (A + B + C). On
      essaie les multiples de 222 qui suivent {total}. Seul 222 × {s} = {six} convient : il donne ABC =
      {answer}, et {a} + {b} + {c} fait bien {s}.
    proof:
      unknowns: {A: 1..9, B: 1..9, C: 1..9}
      given:
        - distinct(A, B, C)
        - >
          (100*A + 10*C + B) + (100*B + 10*A + C) + (100*B + 10*C + A) + (100*C + 10*A + B) + (100*C + 10*B + A)
          = total
      firm: [A, B, C]
      find: 100*A + 10*B + C
