# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1707
    level: 1
    title: Le forgeron paresseux
    picture: ⛓️
    strand: logic
    family: opened-links
    ages: [10, 11]
    difficulty: 3
    topics: [logic]
    let: {long: 3, défaits: 2, ouverts: long * défaits, gardés: ouverts + 1, n: gardés + défaits}
    vary: {long: 2..5, défaits: 2..3}
    keep:
      - n <= 16
    text: >
      Un forgeron a {n} bouts de chaîne, de {long} anneaux chacun. Il veut en faire une seule longue chaîne, avec tous les
      anneaux.

      Combien d'anneaux doit-il ouvrir puis refermer, au minimum ?
    answer: 6
    unit: anneaux
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Et s'il ouvrait tous les anneaux d'un même bout de chaîne ?
    explanation: >
      Un anneau ouvert relie deux bouts, et un bout entièrement défait n'est plus à relier. En défaisant {défaits} bouts, il
      a {answer} anneaux ouverts : juste assez pour relier les {gardés} autres. Avec moins d'anneaux, il resterait trop de bouts.
    proof:
      unknowns: {anneaux_ouverts: 0..n * long, bouts_restants: 0..n}
      given:
        - anneaux_ouverts >= long * (n - bouts_restants)
        - anneaux_ouverts >= bouts_restants - 1
      minimum: anneaux_ouverts
