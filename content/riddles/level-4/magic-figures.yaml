# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 401
    level: 4
    title: Le talisman à six perles
    picture: 🧿
    strand: logic
    family: magic-figures
    ages: [15, 18]
    difficulty: 1
    topics: [addition, logic]
    let:
      bas: 4
      haut: bas + 5
      tout: 6 * bas + 15
      coins: 3 * haut - 3
      m: haut - 1
      l: haut - 2
    vary:
      bas: 2..15
    text: >
      Place les six entiers de {bas} à {haut} pour que les trois côtés aient la même somme.

      Que vaut-elle, au maximum ?
    figure:
      kind: network
      nodes:
        A: {at: [0, 0], label: ""}
        B: {at: [2, 0], label: ""}
        C: {at: [4, 0], label: ""}
        D: {at: [3, 1.4], label: ""}
        E: {at: [2, 2.8], label: ""}
        F: {at: [1, 1.4], label: ""}
      edges: [A B C D E F A]
    answer: 21
    reward: {intelligence: 1}
    hint: >
      Additionne les trois côtés : quels nombres comptent deux fois ?
    explanation: >
      Les trois côtés réunis comptent tous les nombres, soit {tout}, et les coins une seconde fois. On met donc
      {l}, {m} et {haut} aux coins : ({tout} + {coins}) ÷ 3 = {answer}. Cela marche, avec {bas} entre {m} et
      {haut}.
    proof:
      unknowns: {a: bas..haut, b: bas..haut, c: bas..haut, d: bas..haut, e: bas..haut, f: bas..haut}
      given:
        - distinct(a, b, c, d, e, f)
        - a + b + c = c + d + e = e + f + a
      firm: [a, b, c, d, e, f]
      maximum: a + b + c

  - number: 418
    level: 4
    title: La rune des produits
    picture: 🪬
    strand: logic
    family: magic-figures
    ages: [15, 18]
    difficulty: 3
    topics: [addition, logic]
    text: >
      Place sept chiffres différents, de 1 à 9, pour que les trois alignements de trois cases aient le même
      produit.

      Quel est ce produit ?
    figure:
      kind: network
      nodes:
        A: {at: [0, 0], label: ""}
        B: {at: [0, 1.4], label: ""}
        C: {at: [0, 2.8], label: ""}
        D: {at: [4, 0], label: ""}
        E: {at: [4, 1.4], label: ""}
        F: {at: [4, 2.8], label: ""}
        G: {at: [2, 1.4], label: ""}
      edges: [A B C, D E F, B G E]
    answer: 72
    reward: {intelligence: 2, strength: 2}
    hint: >
      Deux chiffres ne peuvent aller nulle part. Multiplie ensuite les sept autres.
    explanation: >
      Aucune case n'est sur les trois lignes, donc 5 et 7 sont exclus. Les sept autres chiffres ont pour produit
      2 × 72 × 72 : c'est le centre, multiplié par les deux lignes verticales. Le centre est 2 ou 8, mais 8
      donnerait des lignes de 36, qu'il ne divise pas. On a bien 1 × 9 × 8 = 9 × 2 × 4 = 3 × 4 × 6 = 72.
    proof:
      unknowns: {a: 1..9, b: 1..9, c: 1..9, d: 1..9, e: 1..9, f: 1..9, m: 1..9}
      given:
        - distinct(a, b, c, d, e, f, m)
        - a * b * c = b * m * e = d * e * f
        - a < c and d < f and b < e
      find: a * b * c

  - number: 434
    level: 4
    title: Le cœur du flocon
    picture: ❄️
    strand: logic
    family: magic-figures
    ages: [15, 18]
    difficulty: 2
    topics: [addition, logic]
    let:
      bas: 5
      haut: bas + 6
      tout: 7 * bas + 21
      milieu: bas + 3
    vary:
      bas: 2..20
    text: >
      Place les sept entiers de {bas} à {haut} pour que les trois lignes droites aient la même somme.

      Quels sont tous les nombres qui peuvent aller au centre ?
    figure:
      kind: network
      nodes:
        A: {at: [-2, 0], label: ""}
        B: {at: [2, 0], label: ""}
        C: {at: [-1.2, 1.4], label: ""}
        D: {at: [1.2, -1.4], label: ""}
        E: {at: [1.2, 1.4], label: ""}
        F: {at: [-1.2, -1.4], label: ""}
        G: {at: [0, 0], label: "?"}
      edges: [A G B, C G D, E G F]
    kind: set
    answer: [5, 8, 11]
    reward: {strength: 1, agility: 1}
    hint: >
      Enlève le centre : les six autres nombres forment trois paires de même somme.
    explanation: >
      Les sept nombres font {tout}. Sans le centre, ils forment trois paires de même somme : {tout} moins le
      centre est un multiple de 3. Seuls {bas}, {milieu} et {haut} conviennent ; chaque fois, on associe le plus
      petit nombre restant au plus grand.
    proof:
      unknowns: {m: bas..haut, a: bas..haut, b: bas..haut, c: bas..haut, d: bas..haut, e: bas..haut, f: bas..haut}
      given:
        - distinct(m, a, b, c, d, e, f)
        - a + m + b = c + m + d = e + m + f
        - a < b and c < d and e < f and a < c < e
      firm: [m, a, b, c, d, e, f]
      all: m
