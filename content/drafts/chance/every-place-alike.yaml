# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15020
    level: 2
    title: Le trousseau du geôlier
    picture: 🗝️
    strand: counting
    family: every-place-alike
    ages: [12, 13]
    difficulty: 2
    topics: [probability]
    let: {n: 10, tours: ceil(n / 3)}
    vary: {n: [7, 8, 10, 11, 13, 14, 16, 17]}
    text: >
      Sur {n} clés, une seule ouvre le trésor. Inès, Malo et Yuki, dans cet ordre, essaient chacun une clé au hasard,
      puis recommencent. Une clé essayée est jetée.

      Quelle est la probabilité qu'Inès ouvre le trésor, en fraction ?
    answer: 2/5
    reward: {strength: 1}
    hint: Et si on leur distribuait toutes les clés dès le début, à tour de rôle ?
    explanation: >
      Distribue d'avance les {n} clés, à tour de rôle : Inès, servie la première, en reçoit {tours}.
      Chaque clé a la même chance d'être la bonne. Inès a donc {tours} chances sur {n}, soit {answer:fraction}.
    proof:
      # Each try succeeds with one chance in the number of keys left, if no earlier try did.
      start: {essai: 0, fermé: 1, inès: 0}
      moves:
        - set: {essai: essai + 1, fermé: fermé - fermé / (n - essai), inès: inès + (essai mod 3 = 0) * fermé / (n - essai)}
      until: essai = n
      find: inès

  - number: 15021
    level: 2
    title: La table ronde
    picture: 🏰
    strand: counting
    family: every-place-alike
    ages: [12, 13]
    difficulty: 1
    topics: [probability]
    let: {n: 8, autres: n - 1}
    vary: {n: [6, 8, 10, 12, 14, 16, 20]}
    text: >
      Les {n} chevaliers du roi s'assoient au hasard sur les {n} chaises d'une table ronde. Deux d'entre eux sont jumeaux.

      Quelle est la probabilité que les jumeaux soient assis côte à côte, en fraction ?
    answer: 2/7
    reward: {strength: 1}
    hint: Assois d'abord un des jumeaux, n'importe où. Où l'autre peut-il aller ?
    explanation: >
      Peu importe où s'assoit le premier jumeau : il reste {autres} chaises, dont 2 sont voisines de la sienne.
      Son frère a donc 2 chances sur {autres} d'être à côté de lui : {answer}.
    proof:
      unknowns: {a: 1..n, b: 1..n}
      given: [a != b, (a - b) mod n = 1 or (b - a) mod n = 1]
      total: 1 / (n * (n - 1))
