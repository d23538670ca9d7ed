# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1604
    level: 1
    title: Tous à la même taille
    picture: 🪄
    strand: arithmetic
    family: without-computing
    ages: [10, 11]
    difficulty: 1
    topics: [decimals, multiplication]
    let:
      lot: 1
      noms: shuffle("Léa Tom Inès Noé Zoé", lot)
      n1: cell(noms, 1, 1)
      n2: cell(noms, 1, 2)
      n3: cell(noms, 1, 3)
      n4: cell(noms, 1, 4)
      n5: cell(noms, 1, 5)
      d: 7
      c: 5
      e: 2
      petit: d / 10 + c / 100
      court: (d + 1) / 10
      long: court + e / 100 + 0.005
      grand: 1 + e / 10
      moyen: 1 + c / 100
    vary: {lot: 1..9999, d: 6..8, c: 2..8, e: 2..4}
    text: >
      Une fée multiplie la taille de chaque enfant par le nombre indiqué. Les voilà tous de la même taille !

      Qui mesurait le plus, avant ?
    kind: choice
    choices:
      - {text: "× {petit} pour {n1}", value: petit}
      - {text: "× {grand} pour {n2}", value: grand}
      - {text: "× {court} pour {n3}", value: court}
      - {text: "× {long} pour {n4}", value: long}
      - {text: "× {moyen} pour {n5}", value: moyen}
    answer: A
    reward: {strength: 1}
    hint: >
      Une multiplication fait-elle toujours grandir ?
    explanation: >
      Multiplier par moins de 1 fait rapetisser. Tous finissent à la même taille : le plus grand était donc celui qui a
      rapetissé le plus, avec le plus petit nombre. C'est {n1}, car {petit} est plus petit que {court} et que {long}.
    proof:
      # Heights are measured against the one that all reach.
      unknowns: {t1: positive, t2: positive, t3: positive, t4: positive, t5: positive}
      given:
        - t1 * petit = 1 and t2 * grand = 1 and t3 * court = 1 and t4 * long = 1 and t5 * moyen = 1
        - 1 / choice >= t1 and 1 / choice >= t2 and 1 / choice >= t3 and 1 / choice >= t4 and 1 / choice >= t5
      find: choice
