# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2404
    level: 2
    title: Le panier de la sorcière
    picture: 🧺
    strand: logic
    family: any-handful
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let: {rouges: 17, vertes: 11, n: rouges + vertes, a: vertes + 1, b: rouges + 1}
    vary: {rouges: 8..22, vertes: 6..16}
    keep:
      - abs(rouges - vertes) >= 3
    text: >
      Un panier contient {n} fruits : des pommes et des poires. Si on en prend {a}, n'importe lesquels, il y a toujours au
      moins une pomme. Si on en prend {b}, il y a toujours au moins une poire.

      Combien le panier contient-il de pommes ?
    answer: 17
    unit: pommes
    reward: {intelligence: 2}
    hint: Chaque phrase limite le nombre de fruits de l'autre sorte.
    explanation: >
      On ne peut pas prendre {a} poires : il y en a {vertes} au plus. De même, il y a {rouges} pommes au plus. Pour
      arriver à {n} fruits, il faut exactement {vertes} poires et {answer} pommes.
    proof:
      unknowns: {pommes: 0..n, poires: 0..n}
      given:
        - pommes + poires = n
        - binomial(poires, a) = 0
        - binomial(pommes, b) = 0
      find: pommes
