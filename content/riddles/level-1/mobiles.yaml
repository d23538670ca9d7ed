# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1445
    level: 1
    title: Le mobile du bébé dragon
    picture: ⭐
    strand: measure
    family: mobiles
    ages: [8, 9]
    difficulty: 1
    topics: [mass, algebra]
    let: {é: 6, droite: 2 * é}
    vary: {é: [3, 4, 6, 7, 8, 9, 10, 15]}
    text: >
      Les barres sont en équilibre et ne pèsent rien. L'étoile pèse {é} g. Combien pèsent les cinq objets ensemble ?
    figure:
      kind: drawing
      height: 40
      points:
        {T: [0, 3], O: [0, 0], A: [-16, 0], B: [16, 0], C: [-16, -6], D: [16, -6], E: [6, -6], F: [26, -6], G: [6, -10],
         H: [26, -10], I: [-16, -13.2], J: [-16, -16], K: [6, -17.2], L: [6, -20]}
      segments: [T O, C A B D, G E F H, I J, K L]
      dots: O D
      labels:
        - {at: [-16, -9.6], label: 🐟}
        - {at: [-16, -19.6], label: 🔑}
        - {at: [6, -13.6], label: 🔔}
        - {at: [6, -23.6], label: 🌙}
        - {at: [26, -13.6], label: ⭐}
      description: >
        Un mobile. Une grande barre est suspendue par son milieu. À gauche, un fil porte un poisson et une clé. À droite
        pend une petite barre, tenue par son milieu : elle porte une cloche et une lune d'un côté, une étoile de
        l'autre.
    answer: 24
    unit: g
    reward: {strength: 1}
    hint: Ne cherche pas la masse de chaque objet. Que porte la petite barre, en tout ?
    explanation: >
      La cloche et la lune pèsent ensemble autant que l'étoile : la petite barre porte {droite} g. Le poisson et la clé
      pèsent donc {droite} g aussi. En tout, cela fait {answer} g.
    proof:
      unknowns: {poisson: positive, clé: positive, cloche: positive, lune: positive}
      given: [cloche + lune = é, poisson + clé = cloche + lune + é]
      find: poisson + clé + cloche + lune + é

  - number: 1606
    level: 1
    title: Un ciel suspendu
    picture: 🌙
    strand: measure
    family: mobiles
    ages: [10, 11]
    difficulty: 2
    topics: [mass, algebra]
    let: {d: 4, deux: 2 * d}
    vary: {d: 2..9}
    text: >
      Les barres sont en équilibre et ne pèsent rien. Une lune pèse {d} g de plus qu'une étoile. Combien pèse le
      poisson ?
    figure:
      kind: drawing
      height: 42
      points:
        {T: [0, 2], O: [0, 0], A: [-17, 0], B: [17, 0], C: [-17, -4], D: [17, -4], E: [-26, -4], F: [-8, -4], G: [8, -4],
         H: [26, -4], I: [-26, -7], J: [-8, -7], K: [8, -7], L: [26, -7],
         M: [-8, -14.2], N: [-8, -16.4], P: [-8, -23.6], Q: [-8, -25.8], R: [26, -14.2], S: [26, -16.4]}
      segments: [T O, C A B D, I E F J, K G H L, M N, P Q, R S]
      dots: O C D
      labels:
        - {at: [-26, -10.6], label: 🐟}
        - {at: [-8, -10.6], label: ⭐}
        - {at: [-8, -20], label: ⭐}
        - {at: [-8, -29.4], label: ⭐}
        - {at: [8, -10.6], label: 🔔}
        - {at: [26, -10.6], label: 🌙}
        - {at: [26, -20], label: 🌙}
      description: >
        Un mobile de trois barres, toutes suspendues par leur milieu. La grande porte une petite barre à chaque bout.
        Celle de gauche porte un poisson d'un côté, et trois étoiles de l'autre. Celle de droite porte une cloche d'un
        côté, et deux lunes de l'autre.
    answer: 24
    unit: g
    reward: {agility: 2}
    hint: Compare ce que portent les quatre fils du bas.
    explanation: >
      Les quatre fils portent la même masse : 3 étoiles pèsent autant que 2 lunes, donc que 2 étoiles et {deux} g. Une
      étoile pèse {deux} g, et le poisson 3 × {deux} = {answer} g.
    proof:
      unknowns: {poisson: positive, étoile: positive, cloche: positive, lune: positive}
      given:
        - poisson = 3 * étoile
        - cloche = 2 * lune
        - poisson + 3 * étoile = cloche + 2 * lune
        - lune = étoile + d
      find: poisson
