# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1517
    level: 1
    title: La virgule envolée
    picture: 🧾
    strand: measure
    family: odd-prices
    ages: [10, 11]
    difficulty: 3
    topics: [money, decimals, place-value]
    let: {prix: 3.5, faux: 10 * prix, trop: faux - prix}
    vary: {prix: [2.1, 2.5, 3.1, 3.5, 4.1, 4.5, 5.1, 5.5, 6.1, 7.1, 8.1]}
    text: >
      Le prix d'une plume a un seul chiffre après la virgule. Mais la virgule s'est effacée ! Hugo paie donc {trop}
      écus de trop.

      Quel est le vrai prix de la plume ?
    answer: 3.5
    unit: écu|écus
    reward: {strength: 2, agility: 2}
    hint: Sans sa virgule, combien de plumes le prix permettrait-il de payer ?
    explanation: >
      Sans la virgule, Hugo paie 10 fois le prix, donc 9 fois de trop. La plume coûte {trop} ÷ 9 = {answer} écus. On
      vérifie : {faux} - {prix} = {trop}.
    proof:
      unknowns: {unités: 0..99, dixièmes: 0..9}
      given: [(10 * unités + dixièmes) - (unités + dixièmes / 10) = trop]
      find: unités + dixièmes / 10

  - number: 1618
    level: 1
    title: Le bazar du gobelin
    picture: 🏷️
    strand: measure
    family: odd-prices
    ages: [10, 11]
    difficulty: 2
    topics: [money, decimals]
    let: {n: 9, rond: 52, manque: n / 100, total: rond - manque, trop: n + 100}
    vary: {n: [4, 6, 7, 8, 9, 11, 12, 13], rond: 31..59}
    keep: [rond mod n != 0, rond > 3 * n]
    text: >
      Au bazar, les prix sont très variés, mais ils finissent tous par « virgule 99 ». Yasmine paie {total} écus en
      tout.

      Combien d'objets a-t-elle achetés ?
    answer: 9
    unit: objets
    reward: {intelligence: 1, strength: 1}
    hint: Que manque-t-il à chaque prix pour faire un nombre entier ?
    explanation: >
      À chaque prix, il manque un centième pour faire un nombre entier. Au total, il manque {n} centièmes pour faire
      {rond} : il y a donc {answer} objets. Le prix de {trop} objets finirait pareil, mais il dépasserait 100 écus.
    proof:
      unknowns: {objets: 1..200, entiers: 0..200}
      given: [entiers + 99 / 100 * objets = total]
      find: objets
