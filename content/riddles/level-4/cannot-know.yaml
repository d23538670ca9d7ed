# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 408
    level: 4
    title: Le sphinx hésite
    picture: 🦁
    strand: logic
    family: cannot-know
    ages: [15, 18]
    difficulty: 2
    topics: [logic]
    let:
      produit: 72
      a: if(produit = 40, 1, if(produit = 36, 1, if(produit = 96, 1, 2)))
      b: if(produit = 40, 5, if(produit = 96, 8, 6))
      c: produit / (a * b)
      x: if(produit = 72, 3, 2)
      y: if(produit >= 72, 3, 2)
      z: produit / (x * y)
    vary:
      produit: [36, 40, 72, 96]
    text: >
      Trois dragons ont des âges entiers, égaux ou non, dont le produit est {produit}. Le sphinx le sait, et il
      connaît aussi la somme des trois âges. Pourtant, il avoue : « Je ne peux pas savoir quels sont ces âges. »

      Quelle est cette somme ?
    answer: 14
    reward: {intelligence: 1, strength: 1}
    hint: >
      Écris tous les trios possibles, avec leur somme. Pourquoi le sphinx hésite-t-il ?
    explanation: >
      Si le sphinx hésite, c'est que deux trios de produit {produit} ont la même somme. Cela n'arrive qu'une
      fois : {a} + {b} + {c} = {x} + {y} + {z} = {answer}.
    proof:
      unknowns: {A: 1..produit, B: 1..produit, C: 1..produit, X: 1..produit, Y: 1..produit, Z: 1..produit}
      given:
        - A <= B <= C and A * B * C = produit
        - X <= Y <= Z and X * Y * Z = produit
        - A + B + C = X + Y + Z
        - A != X or B != Y
      find: A + B + C

  - number: 439
    level: 4
    title: La voyante ne triche pas
    picture: 🃏
    strand: logic
    family: cannot-know
    ages: [15, 18]
    difficulty: 1
    topics: [logic]
    let:
      bas: 3
      haut: bas + 6
      a: bas + 1
      b: bas + 3
      c: bas + 5
    vary:
      bas: 1..14
    text: >
      Sept cartes portent les nombres de {bas} à {haut}. Une voyante en tire trois, tu en tires deux, et les
      autres restent cachées. Elle ne voit que les siennes, mais elle en déduit : « La somme de tes deux cartes
      est paire. »

      Quelle est la somme des siennes ?
    answer: 18
    reward: {strength: 1}
    hint: >
      Que doivent avoir en commun les quatre cartes qu'elle ne voit pas ?
    explanation: >
      S'il restait une carte paire et une carte impaire, tu pourrais avoir ces deux-là. Les quatre cartes
      qu'elle ne voit pas ont donc la même parité. Elle tient les trois autres : {a} + {b} + {c} = {answer}.
    proof:
      # The four cards that she does not see.
      unknowns: {w: bas..haut, x: bas..haut, y: bas..haut, z: bas..haut}
      given:
        - w < x < y < z
        - (w + x) mod 2 = 0
        - (w + y) mod 2 = 0
        - (w + z) mod 2 = 0
        - (x + y) mod 2 = 0
        - (x + z) mod 2 = 0
        - (y + z) mod 2 = 0
      firm: [w, x, y, z]
      find: 7 * (bas + haut) / 2 - (w + x + y + z)

  - number: 441
    level: 4
    title: Dialogue de mages
    picture: 🔮
    strand: logic
    family: cannot-know
    ages: [15, 18]
    difficulty: 3
    topics: [logic]
    let:
      n: 32
      n1: n - 1
      n2: n - 2
      n3: n - 3
      sien: 5 * floor(n / 5)
    vary:
      n: [21, 22, 26, 27, 31, 32, 36, 37, 41, 42, 46, 47]
    text: >
      Ava et Noé savent qu'ils ont deux entiers qui se suivent, pris de 1 à {n}. Chacun ne voit que le sien.

      Ava : « J'ignore le tien. »

      Noé : « J'ignore encore le tien. »

      Ava : « Alors je connais le tien ! Le mien est un multiple de 5. »

      Quel est le nombre de Noé ?
    answer: 29
    reward: {intelligence: 1, agility: 3}
    hint: >
      Avec quels nombres Ava aurait-elle su tout de suite ? Et Noé, ensuite ?
    explanation: >
      Ava n'a ni 1 ni {n}, sinon elle saurait. Noé n'a donc ni 1, ni 2, ni {n1}, ni {n}, sinon il saurait à son
      tour. Cela n'aide Ava que si elle a 2, 3, {n2} ou {n1}. Elle a donc {sien}, et Noé a {answer}.
    proof:
      # `autre` is the other number that Noé could have, for Ava: he would have known with it.
      unknowns: {ava: 1..n, noé: 1..n, autre: 0..n + 1}
      given:
        - abs(ava - noé) = 1 and autre = 2 * ava - noé
        - 1 <= ava - 1 and ava + 1 <= n
        - 1 < noé - 1 and noé + 1 < n
        - not (1 < autre - 1 and autre + 1 < n)
        - ava mod 5 = 0
      find: noé
