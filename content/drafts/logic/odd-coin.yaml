# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14009
    level: 1
    title: La boîte sans miel
    picture: ⚖️
    strand: logic
    family: odd-coin
    ages: [8, 9]
    difficulty: 1
    topics: [logic, mass]
    let:
      lot: 1
      noms: shuffle("A B C D E F", lot)
      a: cell(noms, 1, 1)
      b: cell(noms, 1, 2)
      c: cell(noms, 1, 3)
      d: cell(noms, 1, 4)
      e: cell(noms, 1, 5)
      f: cell(noms, 1, 6)
    vary: {lot: 1..9999}
    text: >
      Ces six boîtes sont pareilles. Cinq sont pleines de miel, et une est vide.

      Laquelle est vide ?
    figure:
      kind: balance
      balances:
        - left: [{label: "{a}", shape: box}, {label: "{b}", shape: box}, {label: "{c}", shape: box}]
          right: [{label: "{d}", shape: box}, {label: "{e}", shape: box}, {label: "{f}", shape: box}]
          down: left
        - left: [{label: "{a}", shape: box}, {label: "{d}", shape: box}]
          right: [{label: "{f}", shape: box}, {label: "{b}", shape: box}]
    answer: E
    kind: text
    accept: ["boîte {answer}", "la boîte {answer}", "la {answer}"]
    reward: {strength: 1}
    hint: Une balance en équilibre peut-elle porter la boîte vide ?
    explanation: >
      La boîte vide est sur le plateau qui monte : c'est {d}, {e} ou {f}. Mais {d} et {f} sont sur la balance en
      équilibre, donc elles sont pleines. Il reste {answer}.
    proof:
      unknowns: {vide: [A, B, C, D, E, F]}
      given:
        - (vide != a) + (vide != b) + (vide != c) > (vide != d) + (vide != e) + (vide != f)
        - (vide != a) + (vide != d) = (vide != f) + (vide != b)
      find: vide

  - number: 14041
    level: 1
    title: La boîte truquée
    picture: 📦
    strand: logic
    family: odd-coin
    ages: [10, 11]
    difficulty: 2
    topics: [logic, mass]
    let:
      lot: 1
      noms: shuffle("A B C D E F G", lot)
      a: cell(noms, 1, 1)
      b: cell(noms, 1, 2)
      c: cell(noms, 1, 3)
      d: cell(noms, 1, 4)
      e: cell(noms, 1, 5)
      f: cell(noms, 1, 6)
      g: cell(noms, 1, 7)
    vary: {lot: 1..5040}
    text: >
      Ces sept boîtes ont le même poids, sauf une. On ne sait pas si elle est plus lourde ou plus légère.

      Quelle est cette boîte ?
    figure:
      kind: balance
      balances:
        - left: [{label: "{a}", shape: box}, {label: "{b}", shape: box}, {label: "{c}", shape: box}]
          right: [{label: "{d}", shape: box}, {label: "{g}", shape: box}, {label: "{e}", shape: box}]
          down: left
        - left: [{label: "{g}", shape: box}, {label: "{a}", shape: box}, {label: "{b}", shape: box}]
          right: [{label: "{e}", shape: box}, {label: "{f}", shape: box}, {label: "{d}", shape: box}]
          down: right
    answer: C
    kind: text
    accept: ["boîte {answer}", "la boîte {answer}", "la {answer}"]
    reward: {strength: 1}
    hint: La boîte truquée peut-elle être une fois en haut et une fois en bas ?
    explanation: >
      Les deux balances penchent, donc la boîte truquée est sur les deux, et toujours en haut ou toujours en bas. Seule
      {answer} le fait : elle est plus légère.
    proof:
      unknowns: {truquée: [A, B, C, D, E, F, G], écart: [-1, 1]}
      given:
        - écart * ((truquée = a) + (truquée = b) + (truquée = c)) > écart * ((truquée = d) + (truquée = g) + (truquée = e))
        - écart * ((truquée = e) + (truquée = f) + (truquée = d)) > écart * ((truquée = g) + (truquée = a) + (truquée = b))
      find: truquée

  - number: 14050
    level: 2
    title: Une seule pesée
    picture: 🪙
    strand: logic
    family: odd-coin
    ages: [12, 13]
    difficulty: 1
    topics: [logic, mass]
    let:
      faux: 4
      vraie: 10
      fausse: 8
      écart: vraie - fausse
      normal: 45 * vraie
      manque: faux * écart
      lu: normal - manque
    vary: {faux: 2..9, vraie: [10, 20], fausse: vraie - 3..vraie - 2}
    keep:
      - faux != écart
    text: >
      Un écu pèse {vraie} g, mais un de ces sacs ne contient que des faux, de {fausse} g. On prend dans chaque sac autant
      d'écus que son numéro : ensemble, ils pèsent {lu} g.

      Quel sac contient les faux ?
    figure: {kind: grid, cells: "💰 💰 💰 💰 💰 💰 💰 💰 💰 | 1 2 3 4 5 6 7 8 9"}
    answer: 4
    reward: {strength: 1}
    hint: Combien pèseraient ces écus s'ils étaient tous vrais ?
    explanation: >
      Les 45 écus devraient peser {normal} g : il manque {manque} g. Chaque faux fait perdre {écart} g, donc il y en a
      {answer}. Ils viennent du sac {answer}.
    proof:
      unknowns: {sac: 1..9}
      given:
        - >-
          1 * if(sac = 1, fausse, vraie) + 2 * if(sac = 2, fausse, vraie) + 3 * if(sac = 3, fausse, vraie) + 4 *
          if(sac = 4, fausse, vraie) + 5 * if(sac = 5, fausse, vraie) + 6 * if(sac = 6, fausse, vraie) + 7 *
          if(sac = 7, fausse, vraie) + 8 * if(sac = 8, fausse, vraie) + 9 * if(sac = 9, fausse, vraie) = lu
      firm: [sac]
      find: sac

  - number: 14072
    level: 3
    title: Les faussaires associés
    picture: 🕵️
    strand: logic
    family: odd-coin
    ages: [14, 16]
    difficulty: 1
    topics: [logic, powers]
    let: {a: 1, b: 0, c: 1, d: 0, e: 1, f: 0, manque: a + 2 * b + 4 * c + 8 * d + 16 * e + 32 * f, lu: 630 - manque}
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
    reward: {strength: 1}
    hint: Combien de grammes manque-t-il ? Commence par le coffre où l'on a pris le plus d'écus.
    explanation: >
      Les 63 écus devraient peser 630 g : il y en a donc {manque} faux. Chaque nombre indiqué dépasse la somme des
      précédents, donc une seule somme donne {manque}. Elle désigne les coffres {answer}.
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
