# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1724
    level: 1
    title: Les perles de l'huître
    picture: 🦪
    strand: arithmetic
    family: ten-for-one
    ages: [10, 11]
    difficulty: 3
    topics: [decimals, place-value]
    let: {d: 6, c: 4, k: 2, masse: 1 + d / 10 + c / 100, peu: 1 + d + c, manque: 9 * k, n: peu + manque}
    vary: {d: 4..8, c: 1..9, k: 2..3}
    keep:
      - d != c
    text: >
      Une huître a {n} perles, qui pèsent {masse} g en tout. Chacune pèse 1 g, 0,1 g ou 0,01 g. Il y en a des trois
      sortes.

      Combien de perles pèsent 0,01 g ?
    answer: 24
    unit: perles
    reward: {intelligence: 2, strength: 1}
    hint: >
      Fais d'abord cette masse avec le moins de perles possible. Comment en avoir plus, sans changer la masse ?
    explanation: >
      Il y a des trois sortes, donc une perle de 1 g, et une seule. Avec {d} perles de 0,1 g et {c} de 0,01 g, la masse est
      juste, mais cela ne fait que {peu} perles : il en manque {manque}. Remplacer une perle de 0,1 g par 10 de 0,01 g
      ajoute 9 perles. On le fait {k} fois : {c} + {k} × 10 = {answer} perles de 0,01 g.
    proof:
      unknowns: {grosses: 1..n, moyennes: 1..n, petites: 1..n}
      given:
        - grosses + moyennes + petites = n
        - grosses + 0.1 * moyennes + 0.01 * petites = masse
      firm: [grosses, moyennes, petites]
      find: petites
