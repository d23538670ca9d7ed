# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1439
    level: 1
    title: Les ponts de l'archipel
    picture: 🏝️
    strand: counting
    family: counted-twice
    ages: [8, 9]
    difficulty: 3
    topics: [counting, multiplication]
    let: {n: 8, k: 3, bouts: n * k}
    vary: {n: 6..12, k: 3..4}
    keep:
      - bouts mod 2 = 0
    text: >
      Un royaume a {n} îles. De chaque île partent {k} ponts. Chaque pont relie deux de ces îles.

      Combien y a-t-il de ponts ?
    answer: 12
    unit: ponts
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Si chaque île compte ses ponts, combien de fois un même pont est-il compté ?
    explanation: >
      Les îles comptent {n} × {k} = {bouts} entrées de pont. Chaque pont a deux entrées : il y a {bouts} ÷ 2 = {answer}
      ponts.
    proof:
      start: {entrées_libres: n * k}
      moves:
        - if: entrées_libres >= 2
          set: {entrées_libres: entrées_libres - 2}
      until: entrées_libres = 0
      find: cost

  - number: 1601
    level: 1
    title: Un échiquier pour trois
    picture: ♟️
    strand: counting
    family: counted-twice
    ages: [10, 11]
    difficulty: 3
    topics: [counting, logic]
    let: {x: 4, y: 3, z: 6, a: x + y, b: x + z, c: y + z, somme: a + b + c, parties: somme / 2}
    vary: {x: 2..8, y: 2..8, z: 2..9}
    keep:
      - distinct(x, y, z)
      - z != a
    text: >
      Inès, Malo et Yanis ont un seul échiquier : deux jouent, l'autre regarde. Inès a joué {a} parties, Malo {b} et Yanis
      {c}.

      Combien de parties Inès a-t-elle regardées ?
    answer: 6
    unit: parties
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Cherche combien de parties ont été jouées en tout.
    explanation: >
      Dans {a} + {b} + {c} = {somme}, chaque partie est comptée deux fois : il y en a eu {parties}. Inès en a regardé
      {parties} - {a} = {answer}.
    proof:
      unknowns: {inès_malo: 0..99, inès_yanis: 0..99, malo_yanis: 0..99}
      given:
        - inès_malo + inès_yanis = a
        - inès_malo + malo_yanis = b
        - inès_yanis + malo_yanis = c
      find: malo_yanis
