# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 419
    level: 4
    title: Pirates bien équipés
    picture: 🦜
    strand: counting
    family: three-clubs
    ages: [15, 18]
    difficulty: 1
    topics: [counting, logic]
    let:
      n: 40
      x: 7
      y: 10
      z: 12
      a: n - x
      b: n - y
      c: n - z
      sans: x + y + z
    vary:
      n: 40..60 step 5
      x: 4..9
      y: 8..13
      z: 11..17
    keep:
      - n - sans >= 3
      - distinct(x, y, z)
    text: >
      Sur {n} pirates, {a} ont un sabre, {b} une carte et {c} un hamac.

      Combien, au minimum, ont les trois à la fois ?
    figure: {kind: venn, sets: [Sabre, Carte, Hamac], regions: {ABC: "?"}}
    answer: 11
    unit: pirates
    reward: {agility: 1}
    hint: >
      Compte plutôt ceux à qui il manque quelque chose.
    explanation: >
      Il manque un sabre à {x} pirates, une carte à {y} et un hamac à {z}. Si ce ne sont jamais les mêmes, cela
      fait {sans} pirates, et pas davantage. Les {answer} autres ont forcément les trois.
    proof:
      unknowns: {A: real, B: real, C: real, AB: real, AC: real, BC: real, ABC: real}
      given:
        - A >= 0 and B >= 0 and C >= 0 and AB >= 0 and AC >= 0 and BC >= 0 and ABC >= 0
        - A + B + C + AB + AC + BC + ABC <= n
        - A + AB + AC + ABC = a
        - B + AB + BC + ABC = b
        - C + AC + BC + ABC = c
      firm: [A, B, C, AB, AC, BC, ABC]
      minimum: ABC

  - number: 430
    level: 4
    title: Les trois passe-partout
    picture: 🔐
    strand: counting
    family: three-clubs
    ages: [15, 18]
    difficulty: 3
    topics: [counting, logic]
    let:
      n: 50
      a: 32
      b: 28
      c: 27
      s: a + b + c
      double: 2 * n
    vary:
      n: 40..60 step 10
      a: n / 2 + 4..n / 2 + 12
      b: n / 2 + 1..a - 1
      c: n / 2 - 3..b - 1
    keep:
      - double - s >= 4
    text: >
      Trois clés ouvrent {a}, {b} et {c} des {n} portes d'un manoir. Chaque porte cède à une clé au moins. Une
      porte est « dure » si une seule clé l'ouvre, et « molle » si les trois l'ouvrent.

      Combien y a-t-il de portes dures de plus que de portes molles ?
    answer: 13
    unit: portes
    reward: {strength: 2, agility: 1}
    hint: >
      Si chaque porte cédait à exactement deux clés, que vaudrait {a} + {b} + {c} ?
    explanation: >
      Avec deux clés par porte, on compterait {double} ouvertures. Chaque porte dure en enlève une, et chaque
      porte molle en ajoute une. Or on en compte {s} : il y a {double} − {s} = {answer} portes dures de plus.
    proof:
      unknowns: {A: real, B: real, C: real, AB: real, AC: real, BC: real, ABC: real}
      given:
        - A >= 0 and B >= 0 and C >= 0 and AB >= 0 and AC >= 0 and BC >= 0 and ABC >= 0
        - A + B + C + AB + AC + BC + ABC = n
        - A + AB + AC + ABC = a
        - B + AB + BC + ABC = b
        - C + AC + BC + ABC = c
      firm: [A, B, C, AB, AC, BC, ABC]
      find: A + B + C - ABC

  - number: 442
    level: 4
    title: Les talents cumulés
    picture: 🎭
    strand: counting
    family: three-clubs
    ages: [15, 18]
    difficulty: 3
    topics: [counting, logic]
    let:
      n: 30
      a: 21
      b: 18
      c: 15
      s: a + b + c
      trop: s - n
    vary:
      n: 28..40 step 2
      a: 20..26
      b: 17..a - 1
      c: 14..b - 1
    keep:
      - trop mod 2 = 0
      - 10 <= trop < 2 * c
    text: >
      Dans une troupe de {n} artistes, {a} savent jongler, {b} savent chanter et {c} savent cracher le feu.

      Quel est le plus petit nombre possible d'artistes qui ont deux de ces talents ou plus ?
    answer: 12
    unit: artistes
    reward: {intelligence: 1, strength: 2}
    hint: >
      Donne un talent à chacun, puis distribue le reste au moins de monde possible.
    explanation: >
      Il y a {s} talents à distribuer. Un par artiste, cela en place {n}, et il en reste {trop}. Chaque artiste
      peut en recevoir deux de plus, pas davantage : il en faut {trop} ÷ 2 = {answer}, qui ont alors les trois
      talents.
    proof:
      unknowns: {A: real, B: real, C: real, AB: real, AC: real, BC: real, ABC: real}
      given:
        - A >= 0 and B >= 0 and C >= 0 and AB >= 0 and AC >= 0 and BC >= 0 and ABC >= 0
        - A + B + C + AB + AC + BC + ABC <= n
        - A + AB + AC + ABC = a
        - B + AB + BC + ABC = b
        - C + AC + BC + ABC = c
      firm: [A, B, C, AB, AC, BC, ABC]
      minimum: AB + AC + BC + ABC
