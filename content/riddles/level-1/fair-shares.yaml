# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1240
    level: 1
    title: Les noix en trop
    picture: 🥜
    strand: arithmetic
    family: fair-shares
    ages: [10, 11]
    difficulty: 3
    topics: [multiples, multiplication]
    let: {r: 5, s: 3, double: 2 * r}
    vary: {r: 3..8, s: 1..r - 1}
    keep:
      - answer != r + s and answer <= 12
    text: >
      Des lutins se partagent un sac de noix, à parts égales. Il reste {r} noix : trop peu pour continuer. Avec deux sacs
      comme celui-là, il resterait {s} noix.

      Combien y a-t-il de lutins ?
    answer: 7
    unit: lutins
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Partage un sac, puis l'autre. Que peut-on faire avec les deux restes réunis ?
    explanation: >
      Les deux sacs laissent {r} + {r} = {double} noix. C'est assez pour en redonner une à chacun, mais pas deux. Il en
      reste alors {s} : il y a {double} - {s} = {answer} lutins.
    proof:
      unknowns: {lutins: 2..40, part: 1..5}
      given:
        - r < lutins
        - (2 * (lutins * part + r)) mod lutins = s
      firm: [part]
      find: lutins
