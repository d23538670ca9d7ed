# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3223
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
      - {text: "2{s_d}{s_u}", value: 2^s}
      - {text: "2{r_d}{r_u}", value: 2^r}
      - {text: "2{e_d}{e_u}", value: 2^e}
    answer: E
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
