# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2409
    level: 2
    title: Les produits du yéti
    picture: 🥶
    strand: arithmetic
    family: signs-of-products
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, counting]
    let:
      a: 3
      b: 5
      n: a * b
      pa: binomial(a, 2)
      pb: binomial(b, 2)
    vary: {a: [2, 3, 5], b: [3, 4, 5, 7]}
    keep: [a <= b, b != 4 or a = 2]
    text: >
      Le yéti écrit plusieurs nombres positifs et plusieurs négatifs, mais pas zéro. Il calcule une fois le produit de
      chaque paire. Exactement {n} de ces produits sont négatifs.

      Combien sont positifs ?
    answer: 13
    unit: produits
    reward: {strength: 1, agility: 1}
    hint: >
      Quelles paires donnent un produit négatif ? Comment les compter, sans connaître les nombres ?
    explanation: >
      Un produit négatif unit un positif et un négatif. Comme {n} = {a} × {b}, il y a {a} nombres d'un signe et {b} de
      l'autre, peu importe lequel. Deux nombres de même signe ont un produit positif : {pa} {pa|paire|paires} d'un côté et
      {pb} de l'autre, soit {answer}.
    proof:
      unknowns: {positifs: 2..n, négatifs: 2..n}
      given:
        - positifs * négatifs = n
      firm: [positifs, négatifs]
      find: binomial(positifs, 2) + binomial(négatifs, 2)
