# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13009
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
      moitiés: if(n >= 32, 5, if(n >= 16, 4, 3))
      retraits: >-
        n mod 2 + floor(n / 2) mod 2 + floor(n / 4) mod 2 + floor(n / 8) mod 2 + floor(n / 16) mod 2 + floor(n / 32) mod
        2 - 1
    vary: {n: 10..63}
    keep:
      - n - 2^moitiés > retraits
    text: >
      Ta calculatrice affiche 1. Elle n'a que ces deux touches. Tu veux afficher {n}.

      Combien de fois dois-tu appuyer, au minimum ?
    figure: {kind: row, shape: card, height: 14, items: [+1, ×2]}
    answer: 6
    unit: fois
    reward: {strength: 1}
    hint: "Pars de la fin : quel nombre était affiché juste avant ?"
    explanation: >
      On remonte de {n} à 1 : on prend la moitié si le nombre est pair, sinon on enlève 1. Cela fait {moitiés} moitiés
      et {retraits} {retraits|retrait|retraits}, donc {answer} appuis.
    proof:
      start: {x: 1}
      moves:
        - {if: x < n, set: {x: x + 1}}
        - {if: x < n, set: {x: 2 * x}}
      until: x = n
      minimum: cost

  - number: 13044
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

  - number: 13055
    level: 2
    title: La machine du sorcier
    picture: 🧙
    strand: arithmetic
    family: fewest-presses
    ages: [12, 13]
    difficulty: 2
    topics: [multiples, algorithms]
    let: {p: 3, k: 4, j: 0, t: 2 * p, n: p^k * 2^j, d: k - j}
    vary: {p: [3, 5], k: 3..6, j: 0..2}
    keep:
      - n <= 3200
    text: >
      L'écran affiche 1. La machine n'a que ces deux touches, et le sorcier veut afficher {n}.

      Combien de fois doit-il appuyer, au minimum ?
    figure: {kind: row, shape: card, height: 14, items: ["×{t}", ÷2]}
    answer: 8
    unit: fois
    reward: {strength: 1}
    hint: Décompose le nombre visé en facteurs. Quelle touche apporte chacun ?
    explanation: >
      Le nombre {n} contient {k} fois le facteur {p}, que seule la touche « × {t} » apporte : {k} appuis. Elle apporte
      aussi {k} facteurs 2, dont {d} de trop, à enlever avec « ÷ 2 » : {answer} appuis en tout.
    proof:
      start: {x: 1}
      moves:
        - {set: {x: x * t}}
        - {set: {x: x / 2}}
      until: x = n
      minimum: cost

  - number: 13074
    level: 3
    title: Le carré ou le double
    picture: 🔋
    strand: arithmetic
    family: fewest-presses
    ages: [14, 16]
    difficulty: 1
    topics: [powers, algorithms]
    let:
      hauts: '"⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹"'
      e: 40
      p: 23
      q: 30
      r: 38
      s: 50
      e_d: cell(hauts, 1, floor(e / 10) + 1)
      e_u: cell(hauts, 1, e mod 10 + 1)
      p_d: cell(hauts, 1, floor(p / 10) + 1)
      p_u: cell(hauts, 1, p mod 10 + 1)
      q_d: cell(hauts, 1, floor(q / 10) + 1)
      q_u: cell(hauts, 1, q mod 10 + 1)
      r_d: cell(hauts, 1, floor(r / 10) + 1)
      r_u: cell(hauts, 1, r mod 10 + 1)
      s_d: cell(hauts, 1, floor(s / 10) + 1)
      s_u: cell(hauts, 1, s mod 10 + 1)
      e5: if(e mod 2 = 0, e / 2, e - 1)
      e4: if(e5 mod 2 = 0, e5 / 2, e5 - 1)
      e3: if(e4 mod 2 = 0, e4 / 2, e4 - 1)
      e2: if(e3 mod 2 = 0, e3 / 2, e3 - 1)
    vary: {e: [25, 26, 28, 33, 34, 36, 40, 48], p: [23, 27, 29], q: [30, 31, 35], r: [37, 38, 42], s: [44, 50, 56]}
    text: >
      La calculatrice affiche 2. La touche ⭐ élève le nombre au carré, et la touche 🌙 le multiplie par 2.

      Lequel de ces nombres peux-tu afficher en appuyant 6 fois en tout ?
    kind: choice
    choices:
      - {text: "2{p_d}{p_u}", value: 2^p}
      - {text: "2{q_d}{q_u}", value: 2^q}
      - {text: "2{e_d}{e_u}", value: 2^e}
      - {text: "2{r_d}{r_u}", value: 2^r}
      - {text: "2{s_d}{s_u}", value: 2^s}
    answer: C
    reward: {strength: 1}
    hint: Suis seulement l'exposant, et pars de la fin.
    explanation: >
      Élever au carré double l'exposant, et doubler lui ajoute 1. On remonte donc en prenant sa moitié dès qu'il est
      pair : {e}, {e5}, {e4}, {e3}, {e2}, 2, 1. C'est le nombre {answer} ; les autres demandent 7 appuis ou plus.
    proof:
      start: {x: 2, appuis: 0}
      moves:
        - {if: appuis < 6, set: {x: x^2, appuis: appuis + 1}}
        - {if: appuis < 6, set: {x: 2 * x, appuis: appuis + 1}}
      until: appuis = 6 and (x = 2^e or x = 2^p or x = 2^q or x = 2^r or x = 2^s)
      firm: [appuis]
      find: x
