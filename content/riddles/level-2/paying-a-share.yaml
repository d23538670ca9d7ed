# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2220
    level: 2
    title: Les bourses oubliées
    picture: 🥖
    strand: measure
    family: paying-a-share
    ages: [12, 13]
    difficulty: 2
    topics: [money, proportion]
    let: {n: 10, k: 2, plus: 3, autres: n - k, manque: autres * plus, part: manque / k}
    vary: {n: 7..12, k: 2..3, plus: 2..5}
    keep: [part = floor(part), plus != k, answer <= 160]
    text: >
      Dans une auberge, {n} amis devaient partager le prix du repas en parts égales. Mais {k} d'entre eux ont oublié
      leur bourse. Chacun des autres paie donc {plus} écus de plus que prévu.

      Combien coûte le repas, en tout ?
    answer: 120
    unit: écu|écus
    reward: {intelligence: 1, agility: 2}
    hint: À quoi servent tous les écus payés en plus ?
    explanation: >
      Les {autres} autres ajoutent {autres} × {plus} = {manque} écus, qui paient les {k} parts des étourdis. Une part
      vaut donc {part} écus, et le repas {n} × {part} = {answer} écus.
    proof:
      unknowns: {prévu: positive, repas: positive}
      given: [n * prévu = repas, (n - k) * (prévu + plus) = repas]
      find: repas
