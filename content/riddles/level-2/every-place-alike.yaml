# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2219
    level: 2
    title: Les jumeaux à table
    picture: 🏰
    strand: counting
    family: every-place-alike
    ages: [12, 13]
    difficulty: 1
    topics: [probability, percentages]
    let: {autres: 10, p: 200 / autres}
    vary: {autres: [4, 5, 8, 10, 20, 25, 40]}
    text: >
      Des chevaliers s'assoient au hasard autour d'une table ronde, sans laisser de chaise vide. Deux d'entre eux sont jumeaux.
      Ils ont exactement {p} % de chances d'être côte à côte.

      Combien y a-t-il de chevaliers ?
    answer: 11
    unit: chevaliers
    reward: {intelligence: 2}
    hint: Assois d'abord un des jumeaux, n'importe où. Où l'autre peut-il aller ?
    explanation: >
      Le premier jumeau s'assoit : 2 des chaises libres sont voisines de la sienne. Elles font {p} % des chaises libres,
      qui sont donc {autres}. Avec la sienne, cela fait {autres} + 1 = {answer} chaises, et autant de chevaliers.
    proof:
      # Each of the n pairs of neighbouring chairs is one of all the pairs of chairs.
      unknowns: {n: 3..200}
      given: ["n / binomial(n, 2) = p / 100"]
      find: n

  - number: 2330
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
    reward: {intelligence: 1, agility: 2}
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
