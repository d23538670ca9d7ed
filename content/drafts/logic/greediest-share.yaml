# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14030
    level: 1
    title: L'écureuil gourmand
    picture: 🐿️
    strand: logic
    family: greediest-share
    ages: [10, 11]
    difficulty: 1
    topics: [logic, addition]
    let: {n: 30}
    vary: {n: 21..40}
    text: >
      Cinq écureuils se partagent {n} noix. Chacun en reçoit, et leurs parts sont toutes différentes.

      Combien de noix le plus gourmand peut-il avoir, au maximum ?
    answer: 20
    unit: noix
    reward: {strength: 1}
    hint: Occupe-toi d'abord des autres écureuils.
    explanation: >
      Les quatre autres doivent avoir le moins possible : 1 + 2 + 3 + 4 = 10 noix. Il en reste {n} - 10 = {answer} pour le
      plus gourmand.
    proof:
      unknowns: {a: 1..n, b: 1..n, c: 1..n, d: 1..n, e: 1..n}
      given:
        - a < b < c < d < e
        - a + b + c + d + e = n
      maximum: e
