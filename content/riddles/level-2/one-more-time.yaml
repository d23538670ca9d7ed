# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2302
    level: 2
    title: La formule de l'elfe
    picture: ⚗️
    strand: arithmetic
    family: one-more-time
    ages: [12, 13]
    difficulty: 1
    topics: [negatives, multiplication, decimals]
    let: {a: 2.5, b: 6, second: -b}
    vary: {a: [1.5, 2.5, 3.5, 4.5], b: [4, 6, 8, 12]}
    text: >
      L'elfe multiplie deux nombres. Si elle ajoute 1 au premier, le produit baisse de {b}. Si elle ajoute plutôt 1 au
      second, le produit augmente de {a}.

      Quel est le produit des deux nombres de départ ?
    answer: -15
    reward: {intelligence: 1}
    hint: >
      De 7 × 5 à 8 × 5, de combien le produit change-t-il ? Pourquoi ?
    explanation: >
      Ajouter 1 au premier nombre, c'est compter le second une fois de plus. Le produit baisse : le second est donc
      {second}. De même, le premier est {a}. Leur produit est {a} × ({second}) = {answer}.
    proof:
      unknowns: {x: real, y: real}
      given:
        - (x + 1) * y = x * y - b
        - x * (y + 1) = x * y + a
      find: x * y

  - number: 2405
    level: 2
    title: Le mage calcule de tête
    picture: 🧠
    strand: arithmetic
    family: one-more-time
    ages: [12, 13]
    difficulty: 2
    topics: [decimals, multiplication]
    let: {n: 37, k: 48, a: k / 10, d: n / 10, b: 100 - k, c: b / 10}
    vary: {n: 23..97, k: 13..87}
    keep:
      - n mod 5 != 0 and k mod 5 != 0
      - distinct(n, k, b)
    text: >
      Le mage trouve ce résultat de tête, en trois secondes, sans poser aucune multiplication.

      Combien trouve-t-il ?
    figure:
      kind: equations
      lines: ["{n} x {a} + {d} x {b} = ?"]
    answer: 370
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Regarde bien {n} et {d}. Les deux produits n'auraient-ils pas quelque chose en commun ?
    explanation: >
      {d} × {b} = {n} × {c}. On a donc {a} fois {n}, puis {c} fois {n}, soit 10 fois {n} en tout : {answer}.
    proof:
      find: n * a + d * b
