# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17029
    level: 1
    title: Les traces de Gloups
    picture: 🐸
    strand: arithmetic
    family: equal-jumps
    ages: [8, 9]
    difficulty: 3
    topics: [multiples, multiplication]
    let: {n: 7, a: 5, i: 3, j: 2, b: a + i * n, c: b + j * n, p: b - a, q: c - b}
    vary: {n: 3..9, a: 2..13, i: 2..5, j: 2..5}
    keep:
      - a mod n != 0 and gcd(i, j) = 1 and c < 70
    text: >
      Gloups fait des bonds tous égaux sur une piste numérotée. Il touche, entre autres, ces trois cases.

      Quelle est la plus grande longueur de bond possible ?
    figure: {kind: row, shape: card, height: 16, items: [..., "{a}", ..., "{b}", ..., "{c}", ...]}
    answer: 7
    unit: cases
    reward: {strength: 1}
    hint: >
      Quelles distances Gloups a-t-il parcourues d'une trace à l'autre ?
    explanation: >
      D'une trace à l'autre, Gloups avance de {p} cases, puis de {q} cases. Ces deux nombres sont dans la table de son
      bond. La plus grande table qui convient est celle de {answer} : {i} bonds, puis {j} bonds.
    proof:
      unknowns: {bond: 1..c}
      given:
        - (b - a) mod bond = 0
        - (c - b) mod bond = 0
      maximum: bond

  - number: 17031
    level: 1
    title: Le kangourou va loin
    picture: 🦘
    strand: patterns
    family: equal-jumps
    ages: [8, 10]
    difficulty: 1
    topics: [multiples, place-value]
    let: {a: 7, b: a + 5, c: a + 10, d: a + 15, but: 300, u: a mod 5, v: u + 5}
    vary: {a: [6, 7, 8, 9, 11, 12, 13, 14], but: 200..900 step 100}
    text: >
      Le kangourou saute de 5 en 5, très longtemps.

      Quel est le dernier nombre qu'il touche avant de dépasser {but} ?
    figure: {kind: row, shape: bead, height: 14, items: ["{a}", "{b}", "{c}", "{d}", ...]}
    answer: 297
    reward: {strength: 1}
    hint: >
      Continue un peu, et regarde les chiffres des unités.
    explanation: >
      Deux bonds font 10 : le chiffre des unités est donc toujours {u} ou {v}. Juste avant {but}, le kangourou touche
      {answer}.
    proof:
      unknowns: {bonds: 0..but}
      given:
        - a + 5 * bonds <= but
      maximum: a + 5 * bonds

  - number: 17045
    level: 1
    title: Le criquet et les bornes
    picture: 🦗
    strand: arithmetic
    family: equal-jumps
    ages: [10, 11]
    difficulty: 1
    topics: [decimals, multiples]
    let:
      bond: 0.4
      n: 60
      k: if(bond * 4 = floor(bond * 4), 4, 5)
      entier: k * bond
    vary: {bond: [0.4, 0.6, 0.8, 0.75], n: [40, 60, 80, 100]}
    text: >
      Un criquet part de zéro et avance de {bond} à chaque bond. Il fait {n} bonds.

      Combien de fois atterrit-il pile sur un nombre entier ?
    answer: 12
    unit: fois
    reward: {strength: 1}
    hint: >
      Au bout de combien de bonds atterrit-il sur un entier pour la première fois ?
    explanation: >
      Il saute par-dessus 1, et touche son premier entier après {k} bonds : {k} × {bond} = {entier}. Tout recommence
      alors, tous les {k} bonds : {n} ÷ {k} = {answer}.
    proof:
      unknowns: {i: 1..n}
      given:
        - i * bond = floor(i * bond)
      count: i
