# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1323
    level: 1
    title: Deux touches seulement
    picture: 🧮
    strand: arithmetic
    family: fewest-presses
    ages: [8, 9]
    difficulty: 3
    topics: [algorithms, multiplication]
    let:
      n: 19
      p1: if(n mod 2 = 0, n / 2, n - 1)
      p2: if(p1 mod 2 = 0, p1 / 2, p1 - 1)
      p3: if(p2 mod 2 = 0, p2 / 2, p2 - 1)
      p4: if(p3 mod 2 = 0, p3 / 2, p3 - 1)
      p5: if(p4 mod 2 = 0, p4 / 2, p4 - 1)
      p6: if(p5 mod 2 = 0, p5 / 2, p5 - 1)
      p7: if(p6 mod 2 = 0, p6 / 2, p6 - 1)
      p8: if(p7 mod 2 = 0, p7 / 2, p7 - 1)
      p9: if(p8 mod 2 = 0, p8 / 2, p8 - 1)
      étapes: 4 + (p4 > 1) + (p5 > 1) + (p6 > 1) + (p7 > 1) + (p8 > 1)
      début: put(put(put(put(put(". → . → . → . → .", 1, 1, p9), 1, 3, p8), 1, 5, p7), 1, 7, p6), 1, 9, p5)
      fin: put(put(put(put(put("→ . → . → . → . → .", 1, 2, p4), 1, 4, p3), 1, 6, p2), 1, 8, p1), 1, 10, n)
      chemin: part(beside(début, fin), 1, 19 - 2 * étapes, 1, 2 * étapes + 1)
      moitiés: if(n >= 32, 5, if(n >= 16, 4, 3))
    vary: {n: 10..47}
    keep:
      - n - 2^moitiés > étapes - moitiés
    text: >
      Ta calculatrice affiche 1. Elle n'a que ces deux touches. Tu veux afficher {n}.

      Combien de fois dois-tu appuyer, au minimum ?
    figure: {kind: row, shape: card, height: 14, items: [+1, ×2]}
    answer: 6
    unit: fois
    reward: {strength: 2, agility: 2}
    hint: "Pars de la fin : quel nombre était affiché juste avant ?"
    explanation: >
      On remonte de {n} à 1 : on prend la moitié si le nombre est pair, sinon on enlève 1. À l'endroit, cela donne
      {chemin}, soit {answer} appuis.
    proof:
      start: {x: 1}
      moves:
        - {if: x < n, set: {x: x + 1}}
        - {if: x < n, set: {x: 2 * x}}
      until: x = n
      minimum: cost

  - number: 1648
    level: 1
    title: Le compteur du gnome
    picture: 📟
    strand: arithmetic
    family: fewest-presses
    ages: [10, 11]
    difficulty: 1
    topics: [place-value, algorithms]
    let: {a: 3, b: 1, c: 2, x: 10 * a, y: x - b, z: 10 * y, n: z - c}
    vary: {a: 2..5, b: 1..3, c: 1..3}
    text: >
      Le compteur affiche 0. Il n'a que ces trois touches. Le gnome veut afficher {n}.

      Combien de fois doit-il appuyer, au minimum ?
    figure: {kind: row, shape: card, height: 14, items: [+1, −1, ×10]}
    answer: 8
    unit: fois
    reward: {strength: 1}
    hint: Il a le droit de viser trop haut, puis de redescendre.
    explanation: >
      Mieux vaut dépasser, puis redescendre. Il monte à {a}, saute à {x}, descend à {y}, saute à {z} et descend à {n}. Cela
      fait {a} + 1 + {b} + 1 + {c} = {answer} appuis.
    proof:
      # The presses are undone, from the last to the first.
      start: {t: n}
      moves:
        - {set: {t: t - 1}}
        - {set: {t: t + 1}}
        - {if: t mod 10 = 0, set: {t: t / 10}}
      until: t = 0
      minimum: cost
