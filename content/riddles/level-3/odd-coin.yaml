# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3219
    level: 3
    title: Les faussaires associés
    picture: 🕵️
    strand: logic
    family: odd-coin
    ages: [14, 16]
    difficulty: 1
    topics: [logic, powers]
    let:
      a: 1
      b: 0
      c: 1
      d: 0
      e: 1
      f: 0
      pb: 2 * b
      pc: 4 * c
      pd: 8 * d
      pe: 16 * e
      pf: 32 * f
      manque: a + pb + pc + pd + pe + pf
      lu: 630 - manque
    vary: {a: 0..1, b: 0..1, c: 0..1, d: 0..1, e: 0..1, f: 0..1}
    keep:
      - 2 <= a + b + c + d + e + f <= 4
      - manque > 12
    text: >
      Dans chaque coffre, les écus sont tous vrais (10 g) ou tous faux (9 g). On y prend le nombre d'écus indiqué :
      ensemble, ils pèsent {lu} g.

      Trouve tous les coffres de faux écus.
    figure:
      kind: row
      shape: chest
      items:
        - {label: A, caption: 1}
        - {label: B, caption: 2}
        - {label: C, caption: 4}
        - {label: D, caption: 8}
        - {label: E, caption: 16}
        - {label: F, caption: 32}
    answer: [A, C, E]
    kind: set
    reward: {agility: 1}
    hint: Combien de grammes manque-t-il ? Commence par le coffre où l'on a pris le plus d'écus.
    explanation: >
      Les 63 écus devraient peser 630 g : il y en a donc {manque} faux. Chaque nombre indiqué dépasse la somme des
      précédents, donc une seule somme convient. De A à F : {a} + {pb} + {pc} + {pd} + {pe} + {pf} = {manque}. Ce sont
      les coffres {answer}.
    proof:
      unknowns:
        masse1: [9, 10]
        masse2: [9, 10]
        masse3: [9, 10]
        masse4: [9, 10]
        masse5: [9, 10]
        masse6: [9, 10]
        coffre: [A, B, C, D, E, F]
      given:
        - 1 * masse1 + 2 * masse2 + 4 * masse3 + 8 * masse4 + 16 * masse5 + 32 * masse6 = lu
        - >-
          (coffre = "A" and masse1 = 9) or (coffre = "B" and masse2 = 9) or (coffre = "C" and masse3 = 9) or
          (coffre = "D" and masse4 = 9) or (coffre = "E" and masse5 = 9) or (coffre = "F" and masse6 = 9)
      all: coffre
