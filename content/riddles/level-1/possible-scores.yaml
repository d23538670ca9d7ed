# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1433
    level: 1
    title: Le concours de l'archer
    picture: 🎯
    strand: arithmetic
    family: possible-scores
    ages: [8, 9]
    difficulty: 2
    topics: [multiples, addition]
    let:
      n: 4
      bon: 22
      f: 15
      g: 27
      h: 19
      trop: 9 * n + 2
      haut: 9 * n
      t1: min(9, bon - 3)
      t2: min(9, bon - t1 - 2)
      t3: min(9, bon - t1 - t2 - 1)
      t4: bon - t1 - t2 - t3
    vary: {bon: 14..32 step 2, f: 11..17 step 2, g: 25..33 step 2, h: 19..23 step 2}
    text: >
      Robin tire {n} flèches. Chaque flèche rapporte 1, 3, 5, 7 ou 9 points.

      Un seul de ces totaux est possible. Lequel ?
    kind: choice
    choices: ["{bon}", "{h}", "{f}", "{g}", "{trop}"]
    answer: A
    reward: {intelligence: 1, strength: 1}
    hint: >
      Fais quelques essais. Qu'ont en commun tous les totaux que tu trouves ?
    explanation: >
      Chaque flèche rapporte un nombre impair. Deux flèches font donc un total pair, et quatre flèches aussi. {trop} est
      pair, mais dépasse 4 × 9 = {haut}. Il reste {bon}, qui est possible : {t1} + {t2} + {t3} + {t4} = {bon}.
    proof:
      unknowns: {a: [1, 3, 5, 7, 9], b: [1, 3, 5, 7, 9], c: [1, 3, 5, 7, 9], d: [1, 3, 5, 7, 9]}
      given:
        - a <= b <= c <= d
        - a + b + c + d = choice
      firm: [a, b, c, d]
      find: choice
