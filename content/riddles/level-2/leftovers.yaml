# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 205
    level: 2
    title: Squelettes, en rangs !
    picture: 💀
    strand: arithmetic
    family: leftovers
    ages: [12, 13]
    difficulty: 3
    topics: [multiples]
    let:
      a: 4
      b: 5
      c: 6
      reste_a: a - 1
      reste_b: b - 1
      reste_c: c - 1
      multiple: lcm(a, lcm(b, c))
    vary:
      a: 3..6
      b: a + 1..8
      c: b + 1..10
    keep:
      - 36 <= multiple <= 90
      - multiple < a * b * c
      - b mod a != 0 and c mod a != 0 and c mod b != 0
    text: >
      Les squelettes préparent leur défilé. S'ils forment des rangs de {a}, il reste {reste_a} squelettes.
      Avec des rangs de {b}, il en reste {reste_b}. Avec des rangs de {c}, il en reste {reste_c}.

      Quel est le plus petit nombre possible de squelettes ?
    answer: 59
    unit: squelettes
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Que se passerait-il si un squelette de plus arrivait ?
    explanation: >
      Chaque fois, il manque un seul squelette pour finir un rang.
      Avec un de plus, leur nombre serait un multiple de {a}, de {b} et de {c} : le plus petit est {multiple}.
      Ils sont donc {answer}, et les restes sont bien {reste_a}, {reste_b} et {reste_c}.
    proof:
      unknowns: {squelettes: 1..1000}
      given:
        - squelettes mod a = reste_a
        - squelettes mod b = reste_b
        - squelettes mod c = reste_c
      minimum: squelettes

  - number: 222
    level: 2
    title: Le champignon en trop
    picture: 🍄
    strand: arithmetic
    family: leftovers
    ages: [12, 13]
    difficulty: 2
    topics: [multiples]
    let:
      a: 4
      b: 6
      c: 7
      multiple: lcm(a, b)
      essai1: multiple + 1
      essai2: 2 * multiple + 1
      essai3: 3 * multiple + 1
    vary:
      a: 3..6
      b: a + 1..10
      c: [5, 7, 9, 11]
    keep:
      - b mod a != 0
      - multiple <= 30
      - essai1 mod c != 0 and essai2 mod c != 0
      - essai3 mod c = 0 or (4 * multiple + 1) mod c = 0 or (5 * multiple + 1) mod c = 0 or (6 * multiple + 1) mod c = 0
      - answer <= 125
    text: >
      Pique-Pattes range ses champignons. Par paquets de {a}, il lui en reste un.
      Par paquets de {b}, il lui en reste encore un ! Par paquets de {c}, enfin, il ne reste rien.

      Quel est le plus petit nombre de champignons qu'il peut avoir ?
    answer: 49
    unit: champignons
    reward: {strength: 1, agility: 1}
    hint: Cache le champignon en trop. Que sais-tu du nombre des autres ?
    explanation: >
      Sans le champignon en trop, le nombre est un multiple de {a} et de {b}, donc de {multiple}.
      On essaie alors {essai1}, {essai2}, {essai3}, et ainsi de suite.
      Le premier de ces nombres qui est un multiple de {c} est {answer}.
    proof:
      unknowns: {champignons: 1..1000}
      given:
        - champignons mod a = 1
        - champignons mod b = 1
        - champignons mod c = 0
      minimum: champignons

  - number: 238
    level: 2
    title: La part des matelots
    picture: 🦀
    strand: arithmetic
    family: leftovers
    ages: [12, 13]
    difficulty: 3
    topics: [multiples]
    let:
      équipage: 13
      part_perles: 7
      part_écus: 5
      reste_perles: 9
      reste_écus: 10
      perles_données: équipage * part_perles
      écus_donnés: équipage * part_écus
      perles: perles_données + reste_perles
      écus: écus_donnés + reste_écus
    vary:
      équipage: [7, 11, 13, 17, 19]
      part_perles: 3..9
      part_écus: 3..9
      reste_perles: 3..équipage - 1
      reste_écus: 3..équipage - 1
    keep:
      - gcd(part_perles, part_écus) = 1
      - reste_perles != reste_écus
      - max(reste_perles, reste_écus) < équipage - 1
      - max(perles, écus) <= 130
    text: >
      Le capitaine Pince-Orteil partage {perles} perles en parts égales entre ses matelots :
      il en reste {reste_perles}, trop peu pour en redonner une à chacun.
      Il partage de même {écus} écus : il en reste {reste_écus}.

      Combien a-t-il de matelots ?
    answer: 13
    unit: matelots
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Combien de perles et combien d'écus les matelots ont-ils vraiment reçus ?
    explanation: >
      Les matelots ont reçu {perles_données} perles et {écus_donnés} écus, en parts égales.
      À part 1, seul {answer} divise ces deux nombres.
      Les {answer} matelots ont chacun {part_perles} perles et {part_écus} écus.
    proof:
      unknowns: {matelots: 1..1000}
      given:
        - perles mod matelots = reste_perles
        - écus mod matelots = reste_écus
      find: matelots
