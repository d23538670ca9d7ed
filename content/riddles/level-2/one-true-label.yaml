# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 207
    level: 2
    title: Les coffres menteurs
    picture: 🗝️
    strand: logic
    family: one-true-label
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let:
      x: '"B"'
      y: '"D"'
      z: '"B"'
      vraies_a: 2 + (x = "A" or y = "A") + (z = "A")
      vraies_b: (x = "B" or y = "B") + (z = "B")
      vraies_c: 1 + (x = "C" or y = "C") + (z = "C")
      vraies_d: 1 + (x = "D" or y = "D") + (z = "D")
    vary:
      x: [A, B, C]
      y: [B, C, D]
      z: [A, B, C, D]
    keep:
      - x != y and not (x = "C" and y = "B")
      - (vraies_b = 1) + (vraies_c = 1) + (vraies_d = 1) = 1
    text: >
      La clé du donjon est dans un de ces coffres. Une seule des quatre étiquettes dit la vérité.

      Dans quel coffre est la clé ?
    figure:
      kind: row
      shape: chest
      items:
        - {label: A, caption: La clé est ici.}
        - {label: B, caption: La clé n'est pas ici.}
        - {label: C, caption: "La clé est dans {x} ou dans {y}."}
        - {label: D, caption: "La clé est dans {z}."}
    kind: text
    answer: C
    accept: ["coffre {answer}", "dans le coffre {answer}", "dans {answer}"]
    reward: {strength: 2}
    hint: Imagine la clé dans chaque coffre, tour à tour, et compte les étiquettes vraies.
    explanation: >
      Essaie chaque coffre et compte les étiquettes vraies : {vraies_a} si la clé est dans A, {vraies_b} dans B,
      {vraies_c} dans C et {vraies_d} dans D.
      Il en faut une seule : la clé est dans le coffre {answer}.
    proof:
      unknowns:
        clé: [A, B, C, D]
      given:
        - (clé = "A") + (clé != "B") + (clé = x or clé = y) + (clé = z) = 1
      find: clé

  - number: 226
    level: 2
    title: Le trésor de Fournaise
    picture: 🐉
    strand: logic
    family: one-true-label
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let:
      secret: 23
      grand: 30
      plafond: 35
      dessus: secret + 1
      dessous: secret - 1
    vary:
      secret: 12..58
      grand: 20..70 step 5
      plafond: grand + 5..grand + 15 step 5
    keep:
      - secret + 3 <= grand <= secret + 15
    text: >
      Ces quatre voleurs parient sur le nombre de couronnes du dragon. Un seul a raison.

      Combien y a-t-il de couronnes ?
    figure:
      kind: row
      items:
        - {label: 🦊, caption: "{grand} ou plus !"}
        - {label: 🐀, caption: "{dessous} ou moins !"}
        - {label: 🦝, caption: "{plafond} ou moins !"}
        - {label: 🐒, caption: "{dessus} ou plus !"}
    answer: 23
    unit: couronnes
    reward: {strength: 1, agility: 2}
    hint: Certains voleurs ne peuvent pas avoir raison sans qu'un autre ait raison aussi.
    explanation: >
      Si « {dessous} ou moins » était vrai, « {plafond} ou moins » le serait aussi.
      Si « {dessus} ou plus » était vrai, « {plafond} ou moins » ou « {grand} ou plus » le serait aussi.
      Il y a donc plus de {dessous} couronnes et moins de {dessus}.
      Avec {answer}, seul « {plafond} ou moins » est vrai.
    proof:
      unknowns: {n: 0..1000}
      given:
        - (n >= grand) + (n <= dessous) + (n <= plafond) + (n >= dessus) = 1
      find: n

  - number: 240
    level: 2
    title: Les portes farceuses
    picture: 🃏
    strand: logic
    family: one-true-label
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let:
      petit: 70
      grand: petit + 10
      diviseur: if(petit = 40 or petit = 70, 7, 5)
    vary:
      petit: [40, 50, 60, 70, 80]
    text: >
      Le code est un entier de {petit} à {grand}. Les trois portes mentent.

      Quel est le code ?
    figure:
      kind: row
      shape: door
      items:
        - {caption: Le code est pair.}
        - {caption: Le code est un nombre premier.}
        - {caption: Le code est un multiple de 3.}
    answer: 77
    reward: {strength: 1, agility: 1}
    hint: Écris tous les codes possibles, puis barre ceux pour lesquels une porte dirait vrai.
    explanation: >
      Puisque les portes mentent, barre les nombres pairs, les multiples de 3 et les nombres premiers.
      Il ne reste que {answer}. Il est impair et n'est pas dans la table de 3,
      mais il n'est pas premier : on peut le diviser par {diviseur}.
    proof:
      unknowns: {code: 0..1000}
      given:
        - petit <= code <= grand
        - not (code mod 2 = 0)
        - not is_prime(code)
        - not (code mod 3 = 0)
      find: code
