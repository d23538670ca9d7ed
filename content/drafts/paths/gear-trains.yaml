# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13034
    level: 1
    title: La roue du milieu
    picture: ⚙️
    strand: arithmetic
    family: gear-trains
    ages: [10, 11]
    difficulty: 1
    topics: [multiplication, proportion]
    let: {a: 12, c: 8, b: 23, n: 4, dents: n * a}
    vary: {a: [8, 10, 12, 15, 16, 18, 20], c: [6, 8, 9, 10, 12, 15], b: [19, 23], n: 2..9}
    keep:
      - dents mod c = 0 and a != c and 2 * c <= dents <= 120
    text: >
      Sur deux de ces roues, on a écrit le nombre de dents. Celle de gauche fait {n} tours.

      Combien de tours fait celle de droite ?
    figure: {kind: gears, height: 34, wheels: [{teeth: a, label: "{a}"}, {teeth: b}, {teeth: c, label: "{c}"}]}
    answer: 6
    unit: tours
    reward: {strength: 1}
    hint: Quand la roue de gauche avance d'une dent, que font les deux autres ?
    explanation: >
      Toutes les roues avancent du même nombre de dents : celle du milieu n'y change rien. Il passe {n} × {a} = {dents}
      dents, et celle de droite fait {dents} ÷ {c} = {answer} tours.
    proof:
      unknowns: {milieu: real, droite: real}
      given:
        - n * cell(figure, 1, 1) = milieu * cell(figure, 1, 2)
        - milieu * cell(figure, 1, 2) = droite * cell(figure, 1, 3)
      find: droite

  - number: 13052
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
      - gcd(u, v) = 1 and a >= 8 and b <= 36
    text: >
      La petite roue a {a} dents, la grande en a {b}. Une seule dent de la petite est couverte de peinture : elle tache
      chaque creux où elle entre. On tourne très longtemps.

      Combien de creux seront tachés ?
    figure: {kind: gears, height: 27, wheels: [{teeth: a, dot: 0}, {teeth: b}]}
    answer: 8
    unit: creux
    reward: {strength: 1}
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
