# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 302
    level: 3
    title: Le sac du joaillier
    picture: 💎
    strand: counting
    family: socks-in-the-dark
    ages: [14, 16]
    difficulty: 3
    topics: [logic, counting]
    let:
      r: 5
      s: 8
      e: 11
      x: s + e + 1
      y: r + e + 1
      z: r + s + 1
      x0: x - 1
      y0: y - 1
      z0: z - 1
      double: x0 + y0 + z0
    vary: {r: 3..9, s: r + 1..12, e: s + 1..16}
    text: >
      Un sac ne contient que des rubis, des saphirs et des opales.
      Sans regarder, il faut tirer au minimum {x} pierres pour être certain d'avoir un rubis.
      Pour un saphir, il en faut {y}, et pour une opale, {z}.

      Combien de pierres le sac contient-il ?
    answer: 24
    unit: pierres
    reward: {intelligence: 2, strength: 2}
    hint: Avec la pire malchance, quelles pierres sortent avant le premier rubis ?
    explanation: >
      Au pire, toutes les autres pierres sortent avant le premier rubis : saphirs et opales sont donc {x0}.
      De même, rubis et opales sont {y0}, rubis et saphirs {z0}.
      La somme, {double}, compte chaque pierre deux fois : il y en a {answer}.
    proof:
      unknowns: {rubis: 1..99, saphirs: 1..99, opales: 1..99}
      given:
        - saphirs + opales + 1 = x
        - rubis + opales + 1 = y
        - rubis + saphirs + 1 = z
      find: rubis + saphirs + opales

  - number: 334
    level: 3
    title: Huit pattes à chausser
    picture: 🧦
    strand: counting
    family: socks-in-the-dark
    ages: [14, 16]
    difficulty: 2
    topics: [logic, counting]
    let: {a: 15, b: 12, c: 6, d: 3, pire: 14 + c + d}
    vary: {a: 13..20, b: 9..12, c: 4..6, d: 2..5}
    keep: [c > d]
    text: >
      Le tiroir de Tante Tricotoile contient {a} chaussettes grises, {b} bleues, {c} jaunes et {d} roses.
      Elle en veut 8 de la même couleur, et les prend dans le noir.

      Combien doit-elle en prendre, au minimum, pour être certaine de réussir ?
    answer: 24
    unit: chaussettes
    reward: {strength: 2}
    hint: Combien peut-elle en prendre de chaque couleur sans réussir ?
    explanation: >
      Au pire, elle prend 7 grises, 7 bleues, les {c} jaunes et les {d} roses : {pire} chaussettes, sans en avoir 8 pareilles.
      La suivante est forcément une huitième grise ou bleue. Il en faut {answer}.
    proof:
      # The longest unlucky draw, plus one.
      unknowns: {grises: 0..a, bleues: 0..b, jaunes: 0..c, roses: 0..d}
      given:
        - grises < 8 and bleues < 8 and jaunes < 8 and roses < 8
      firm: [grises, bleues, jaunes, roses]
      maximum: grises + bleues + jaunes + roses + 1

  - number: 346
    level: 3
    title: Les bottes du crocodile
    picture: 🐊
    strand: counting
    family: socks-in-the-dark
    ages: [14, 16]
    difficulty: 1
    topics: [logic, counting]
    let: {a: 7, b: 5, c: 4, paires: a + b + c}
    vary: {a: 6..12, b: 4..9, c: 2..6}
    keep: [a > b > c]
    text: >
      Croque-Bottes a avalé des bottes : {a} paires noires, {b} paires rouges et {c} paires vertes. Il les recrache une à une, au hasard.
      Tu veux une botte gauche et une droite de la même couleur.

      Combien doit-il en recracher, au minimum, pour que tu sois certain de les avoir ?
    answer: 17
    unit: bottes
    reward: {agility: 1}
    hint: Imagine la pire malchance. Deux bottes gauches ne font pas une paire.
    explanation: >
      Au pire, il recrache d'abord toutes les bottes gauches : {a} + {b} + {c} = {paires}, et tu n'as aucune paire.
      La suivante en complète forcément une. Il en faut donc {answer}.
    proof:
      # The longest unlucky draw, plus one.
      unknowns: {ng: 0..a, nd: 0..a, rg: 0..b, rd: 0..b, vg: 0..c, vd: 0..c}
      given:
        - ng = 0 or nd = 0
        - rg = 0 or rd = 0
        - vg = 0 or vd = 0
      firm: [ng, nd, rg, rd, vg, vd]
      maximum: ng + nd + rg + rd + vg + vd + 1
