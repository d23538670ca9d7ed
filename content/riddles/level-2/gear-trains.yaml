# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2446
    level: 2
    title: Peinture fraîche
    picture: 🖌️
    strand: arithmetic
    family: gear-trains
    ages: [12, 13]
    difficulty: 3
    topics: [multiples]
    let: {g: 2, u: 5, v: 8, a: g * u, b: g * v, m: "lcm(a, b)"}
    vary: {g: 2..4, u: 2..5, v: u + 1..11}
    keep:
      - gcd(u, v) = 1 and a >= 8 and b <= 22
    text: >
      La petite roue a {a} dents, la grande en a {b}. Une seule dent de la petite est peinte : elle tache chaque creux
      où elle entre. On tourne très longtemps.

      Combien de creux seront tachés ?
    figure: {kind: gears, height: 31, wheels: [{teeth: a}, {teeth: b}]}
    answer: 8
    unit: creux
    reward: {strength: 1, agility: 2}
    hint: Après combien de dents les deux roues retrouvent-elles ensemble leur position ?
    explanation: >
      La dent peinte revient toutes les {a} dents. Elle retombe dans son premier creux après {m} dents, le plus petit
      multiple commun de {a} et de {b}. D'ici là, elle a taché {m} ÷ {a} = {answer} creux.
    proof:
      start: {creux: 0, passages: 0}
      moves:
        - {set: {creux: "(creux + cell(figure, 1, 1)) mod cell(figure, 1, 2)", passages: passages + 1}}
      until: creux = 0 and passages > 0
      find: passages
