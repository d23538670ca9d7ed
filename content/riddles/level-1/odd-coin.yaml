# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1345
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
      Cinq de ces boîtes sont pleines de miel et ont le même poids. L'autre est vide.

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

  - number: 1621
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
    reward: {intelligence: 2}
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
