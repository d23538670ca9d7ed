# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2306
    level: 2
    title: La médaille d'argent
    picture: 🥈
    strand: logic
    family: knock-out
    ages: [12, 13]
    difficulty: 1
    topics: [logic]
    let:
      lot: 1
      noms: shuffle("A B C D E F G H", lot)
      a: cell(noms, 1, 1)
      b: cell(noms, 1, 2)
      c: cell(noms, 1, 3)
      d: cell(noms, 1, 4)
      e: cell(noms, 1, 5)
      f: cell(noms, 1, 6)
      g: cell(noms, 1, 7)
      h: cell(noms, 1, 8)
    vary: {lot: 1..9999}
    text: >
      Huit lutteurs ont des forces toutes différentes. Dans chaque duel, le plus fort gagne, et monte dans ce tableau.

      Trouve tous ceux qui peuvent être le deuxième plus fort des huit.
    figure:
      kind: network
      height: 30
      nodes:
        A: {at: [0, 0], label: "{a}"}
        B: {at: [2, 0], label: "{b}"}
        C: {at: [4, 0], label: "{c}"}
        D: {at: [6, 0], label: "{d}"}
        E: {at: [8, 0], label: "{e}"}
        F: {at: [10, 0], label: "{f}"}
        G: {at: [12, 0], label: "{g}"}
        H: {at: [14, 0], label: "{h}"}
        I: {at: [1, 2], label: "{b}"}
        J: {at: [5, 2], label: "{c}"}
        K: {at: [9, 2], label: "{e}"}
        L: {at: [13, 2], label: "{h}"}
        M: {at: [3, 4], label: "{c}"}
        N: {at: [11, 4], label: "{h}"}
        O: {at: [7, 5.5], label: "{c}"}
      edges: [A I B, C J D, E K F, G L H, I M J, K N L, M O N]
      description: >
        Un tableau de tournoi. Au premier tour, {b} bat {a}, {c} bat {d}, {e} bat {f} et {h} bat {g}. Au deuxième tour,
        {c} bat {b} et {h} bat {e}. En finale, {c} bat {h}.
    answer: [C, G, H]
    kind: set
    reward: {strength: 1}
    hint: Contre qui le deuxième plus fort a-t-il pu perdre ?
    explanation: >
      Le deuxième plus fort ne peut perdre que contre le champion, {c}. C'est donc un de ceux que {c} a battus : {d}, {b}
      ou {h}. Rien ne permet de les départager.
    proof:
      unknowns:
        podium_a: 1..3
        podium_b: 1..3
        podium_c: 1..3
        podium_d: 1..3
        podium_e: 1..3
        podium_f: 1..3
        podium_g: 1..3
        podium_h: 1..3
      given:
        - podium_a >= min(3, podium_b + 1)
        - podium_d >= min(3, podium_c + 1)
        - podium_f >= min(3, podium_e + 1)
        - podium_g >= min(3, podium_h + 1)
        - podium_b >= min(3, podium_c + 1)
        - podium_e >= min(3, podium_h + 1)
        - podium_h >= min(3, podium_c + 1)
        - >-
          (podium_a = 1) + (podium_b = 1) + (podium_c = 1) + (podium_d = 1) + (podium_e = 1) + (podium_f = 1) +
          (podium_g = 1) + (podium_h = 1) = 1
        - >-
          (podium_a = 2) + (podium_b = 2) + (podium_c = 2) + (podium_d = 2) + (podium_e = 2) + (podium_f = 2) +
          (podium_g = 2) + (podium_h = 2) = 1
      firm: [podium_a, podium_b, podium_c, podium_d, podium_e, podium_f, podium_g, podium_h]
      all: >-
        if(podium_a = 2, a, if(podium_b = 2, b, if(podium_c = 2, c, if(podium_d = 2, d, if(podium_e = 2, e,
        if(podium_f = 2, f, if(podium_g = 2, g, h)))))))

  - number: 2444
    level: 2
    title: Les trois vies
    picture: 🛡️
    strand: counting
    family: knock-out
    ages: [12, 13]
    difficulty: 1
    topics: [counting]
    let: {n: 21, perdus: 1, sortis: n - 1, défaites: 3 * sortis}
    vary: {n: 11..31, perdus: 1..2}
    text: >
      {n} chevaliers s'affrontent en duels, sans match nul. Chacun quitte le tournoi à sa troisième défaite. À la fin,
      il ne reste qu'un chevalier, qui a perdu {perdus} {perdus|duel|duels}.

      Combien de duels ont eu lieu ?
    answer: 61
    unit: duels
    reward: {intelligence: 1}
    hint: Ne compte pas les victoires. Que produit aussi chaque duel ?
    explanation: >
      Chaque duel fait exactement une défaite. Les {sortis} éliminés en ont {sortis} × 3 = {défaites}, et le champion
      {perdus} : il y a eu {answer} duels.
    proof:
      start: {vies: 3 * n}
      moves:
        - if: vies > 0
          set: {vies: vies - 1}
      until: vies = 3 - perdus
      find: cost
