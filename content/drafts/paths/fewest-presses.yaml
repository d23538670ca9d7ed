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
      - retraits >= 1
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
    let: {a: 2, b: 2, c: 4, d: 3, n: 1000 * a + 100 * b + 10 * c + d, s: a + b + c + d}
    vary: {a: 1..4, b: 0..5, c: 0..5, d: 1..6}
    keep:
      - b + c > 0
    text: >
      Le compteur affiche 0. Il n'a que ces deux touches. Le gnome veut afficher {n}.

      Combien de fois doit-il appuyer, au minimum ?
    figure: {kind: row, shape: card, height: 14, items: [+1, ×10]}
    answer: 14
    unit: fois
    reward: {strength: 1}
    hint: Que fait la deuxième touche aux chiffres déjà affichés ?
    explanation: >
      On fabrique les chiffres un par un, de gauche à droite : {a} + {b} + {c} + {d} = {s} appuis sur « + 1 ». Entre
      deux chiffres, « × 10 » décale tout d'un rang : 3 appuis de plus, donc {answer}.
    proof:
      # The presses are undone, from the last to the first.
      start: {x: n}
      moves:
        - {if: x > 0, set: {x: x - 1}}
        - {if: x mod 10 = 0, set: {x: x / 10}}
      until: x = 0
      firm: [x]
      minimum: cost

  - number: 13055
    level: 2
    title: La machine du sorcier
    picture: 🎰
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
      lot: 7660
      bonne: beside("⭐", shuffle("⭐ ⭐ 🌙 🌙 🌙", lot + 0))
      piège_1: beside("⭐", shuffle("⭐ ⭐ 🌙 🌙 🌙", lot + 1))
      piège_2: beside("⭐", shuffle("⭐ ⭐ 🌙 🌙 🌙", lot + 2))
      piège_3: beside("⭐", shuffle("⭐ ⭐ 🌙 🌙 🌙", lot + 3))
      e2: if(cell(bonne, 1, 2) = "⭐", 2 * 2, 2 + 1)
      e3: if(cell(bonne, 1, 3) = "⭐", 2 * e2, e2 + 1)
      e4: if(cell(bonne, 1, 4) = "⭐", 2 * e3, e3 + 1)
      e5: if(cell(bonne, 1, 5) = "⭐", 2 * e4, e4 + 1)
      e6: if(cell(bonne, 1, 6) = "⭐", 2 * e5, e5 + 1)
    vary: {lot: 1..9999}
    text: >
      La calculatrice affiche 2.

      ⭐ élève le nombre au carré.

      🌙 le multiplie par 2.

      Quelle suite de touches affiche 2 à la puissance {e6} ?
    kind: choice
    choices: ["{bonne}", "{piège_1}", "{piège_2}", "{piège_3}"]
    answer: A
    reward: {strength: 1}
    hint: Oublie les nombres, et suis seulement l'exposant.
    explanation: >
      Élever au carré double l'exposant, et doubler lui ajoute 1. Avec la suite {answer}, l'exposant passe de 1 à 2,
      {e2}, {e3}, {e4}, {e5}, puis {e6}.
    proof:
      start: {suite: '"."', x: 2, appuis: 0}
      moves:
        - {if: suite = ".", set: {suite: bonne}}
        - {if: suite = ".", set: {suite: piège_1}}
        - {if: suite = ".", set: {suite: piège_2}}
        - {if: suite = ".", set: {suite: piège_3}}
        - {if: 'cell(suite, 1, appuis + 1) = "⭐"', set: {x: x^2, appuis: appuis + 1}}
        - {if: 'cell(suite, 1, appuis + 1) = "🌙"', set: {x: 2 * x, appuis: appuis + 1}}
      until: appuis = 6 and x = 2^e6
      find: suite
