# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2434
    level: 2
    title: Le banquet des elfes
    picture: 🍽️
    strand: counting
    family: round-tables
    ages: [12, 13]
    difficulty: 3
    topics: [counting, logic]
    let: {a: 5, b: 4, c: 3, elfes: a + b, nains: b + c}
    vary: {a: 2..7, b: 3..6, c: 2..6}
    keep:
      - distinct(a, b, c)
    text: >
      Des elfes et des nains sont assis autour d'une table ronde. Exactement {a} elfes ont un elfe pour voisin de droite,
      {b} elfes ont un nain pour voisin de droite, et {c} nains ont un nain pour voisin de droite.

      Combien sont-ils à table ?
    answer: 16
    unit: convives
    reward: {strength: 1, agility: 2}
    hint: Fais le tour de la table. Combien de fois passes-tu d'un nain à un elfe ?
    explanation: >
      En un tour, on passe autant de fois d'un nain à un elfe que d'un elfe à un nain : {b} fois. Il y a donc {a} + {b} =
      {elfes} elfes et {c} + {b} = {nains} nains, soit {answer} convives.
    proof:
      start: {elfe: 1, elfe_elfe: 0, elfe_nain: 0, nain_nain: 0}
      moves:
        - if: elfe = 1 and elfe_elfe < a
          set: {elfe_elfe: elfe_elfe + 1}
        - if: elfe = 1 and elfe_nain < b
          set: {elfe: 0, elfe_nain: elfe_nain + 1}
        - if: elfe = 0 and nain_nain < c
          set: {nain_nain: nain_nain + 1}
        - if: elfe = 0
          set: {elfe: 1}
      until: elfe = 1 and elfe_elfe = a and elfe_nain = b and nain_nain = c
      find: cost
