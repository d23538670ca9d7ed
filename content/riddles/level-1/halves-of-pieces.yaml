# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1703
    level: 1
    title: Les clous du menuisier
    picture: 🪚
    strand: measure
    family: halves-of-pieces
    ages: [10, 11]
    difficulty: 1
    topics: [length, decimals]
    let: {d: 23.5, g: 6}
    vary: {d: [12.5, 17.5, 21.5, 23.5, 26.5, 32.5, 37.5, 44.5], g: 4..7}
    text: >
      Un nain scie une planche en deux morceaux inégaux. Il plante un clou au milieu de chaque morceau. Combien
      mesurait la planche entière ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [2 * g, 0], C: [2 * g, 4], D: [0, 4], E: [40, 0], F: [40, 4], M: [g, 2], N: [g + 20, 2]}
      polygons: [A B C D, B E F C]
      dots: M N
      lengths: [{points: M N, label: "{d} cm"}]
      description: >
        Les deux morceaux de la planche sont posés bout à bout, chacun avec son clou. D'un clou à l'autre, il y a {d}
        cm.
    answer: 47
    unit: cm
    reward: {intelligence: 2}
    hint: Quelle part de chaque morceau se trouve entre les deux clous ?
    explanation: >
      Entre les clous, il y a la moitié de chaque morceau, donc la moitié de la planche. Peu importe où elle est
      sciée : elle mesurait 2 × {d} = {answer} cm.
    proof:
      unknowns: {coupe: positive, planche: positive}
      given: [coupe < planche, (coupe + planche) / 2 - coupe / 2 = d]
      find: planche
