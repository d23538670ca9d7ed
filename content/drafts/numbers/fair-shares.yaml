# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17036
    level: 1
    title: Les noix en trop
    picture: 🥜
    strand: arithmetic
    family: fair-shares
    ages: [8, 10]
    difficulty: 3
    topics: [multiples, multiplication]
    let: {m: 20, r: 3, n: m + r}
    vary: {m: [12, 16, 18, 20, 24, 28, 30], r: 3..5}
    keep:
      - m > 3 * r
    text: >
      Plus de {r} lutins se partagent {n} noix, à parts égales. Il reste {r} noix.

      Combien peuvent-ils être ? Trouve toutes les réponses.
    kind: set
    answer: [4, 5, 10, 20]
    reward: {strength: 1}
    hint: >
      Combien de noix ont vraiment été distribuées ?
    explanation: >
      Les lutins ont reçu {n} - {r} = {m} noix. On cherche toutes les tables où se trouve {m}, sans oublier le cas d'une
      seule noix chacun, et on garde les nombres plus grands que {r} : {answer}.
    proof:
      unknowns: {lutins: 2..n, part: 1..n}
      given:
        - lutins * part + r = n
        - r < lutins
      all: lutins
