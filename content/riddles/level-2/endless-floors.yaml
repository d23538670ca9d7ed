# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2413
    level: 2
    title: Sous le tapis
    picture: 🧞
    strand: patterns
    family: endless-floors
    ages: [12, 13]
    difficulty: 1
    topics: [patterns, multiples]
    let: {p: 5, q: 3, a: 3 * p - 2, b: 3 * q - 2}
    vary: {p: 4..8, q: 3..6}
    keep:
      - p > q
    text: >
      Ce carrelage se poursuit dans tout le palais. Tu poses un tapis qui couvre exactement un rectangle de {a} carreaux sur
      {b}.

      Combien de carreaux coloriés peut-il cacher, au maximum ?
    figure:
      kind: grid
      height: 24
      cells: |
        . . . . . . . . . . . .
        . # . . # . . # . . # .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . # . . # . . # . . # .
        . . . . . . . . . . . .
    answer: 15
    unit: carreaux
    reward: {strength: 1}
    hint: Où vaut-il mieux poser le coin du tapis ?
    explanation: >
      Pose le coin du tapis sur un carreau colorié. Ils reviennent tous les 3 carreaux : il y en a {p} sur une longueur de
      {a}, et {q} sur une largeur de {b}. Cela fait {p} × {q} = {answer}, plus qu'un carreau sur neuf.
    proof:
      unknowns: {x: 1..3, y: 1..3}
      firm: [x, y]
      maximum: (floor((x + a) / 3) - floor(x / 3)) * (floor((y + b) / 3) - floor(y / 3))
