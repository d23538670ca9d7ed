# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1541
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
