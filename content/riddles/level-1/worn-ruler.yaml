# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1306
    level: 1
    title: La règle usée
    picture: 📏
    strand: measure
    family: worn-ruler
    ages: [8, 10]
    difficulty: 2
    topics: [length, addition]
    let:
      a: 1
      b: 4
      c: 8
      ab: b - a
      ac: c - a
      bc: c - b
      fa: 10 - a
      fb: 10 - b
      fc: 10 - c
    vary: {a: 1..4, b: a + 1..8, c: b + 1..9}
    keep: [answer >= 3]
    text: >
      Cette règle n'a plus que cinq traits. Elle mesure pourtant, d'un seul coup, toutes les longueurs de 1 à 10 cm,
      sauf une. Laquelle ?
    figure:
      kind: drawing
      points:
        {A: [-0.6, 0], B: [10.7, 0], C: [10.7, 2], D: [-0.6, 2], E: [0, 2], F: [0, 1.3], G: [a, 2], H: [a, 1.3],
         I: [b, 2], J: [b, 1.3], K: [c, 2], L: [c, 1.3], M: [10, 2], N: [10, 1.3]}
      polygons: [A B C D]
      segments: [E F, G H, I J, K L, M N]
      labels:
        - {at: [0, 0.75], label: 0}
        - {at: [a, 0.75], label: "{a}"}
        - {at: [b, 0.75], label: "{b}"}
        - {at: [c, 0.75], label: "{c}"}
        - {at: [10, 0.75], label: 10}
      description: >
        Une règle avec seulement cinq traits, marqués 0, {a}, {b}, {c} et 10.
    answer: 5
    unit: cm
    reward: {intelligence: 1, strength: 1}
    hint: Rien n'oblige à partir du zéro.
    explanation: >
      Depuis le 0, on mesure {a}, {b}, {c} et 10 cm. Depuis le {a} : {ab}, {ac} et {fa} cm. Depuis le {b} : {bc} et {fb}
      cm. Depuis le {c} : {fc} cm. Il ne manque que {answer} cm.
    proof:
      unknowns: {x: 1..10}
      firm: [x]
      given:
        - x != a and x != b and x != c and x != 10
        - a + x != b and a + x != c and a + x != 10
        - b + x != c and b + x != 10
        - c + x != 10
      find: x
