# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2303
    level: 2
    title: La corde du fakir
    picture: 🪢
    strand: geometry
    family: cut-string
    ages: [12, 14]
    difficulty: 3
    topics: [length, symmetry]
    let: {a: 6, b: 10, moitié: a / 2, brin: b + moitié, double: 2 * b}
    vary: {a: 6..12 step 2, b: a + 1..19}
    keep: [b != 2 * a]
    text: >
      Une corde pliée en quatre brins égaux est coupée sur le pointillé, placé au hasard. Un des morceaux mesure {a} m, un
      autre {b} m.

      Quelle est la plus grande longueur possible de la corde ?
    figure:
      kind: drawing
      height: 18
      points: {A: [0, 3], B: [11, 3], C: [11, 2], D: [0.5, 2], E: [0.5, 1], F: [11, 1], G: [11, 0], H: [0, 0],
        I: [11, 2.5], J: [0.5, 1.5], K: [11, 0.5], P: [5.7, -0.7], Q: [5.7, 3.7]}
      segments: [A B, C D, E F, G H, {points: P Q, dashed: true}]
      arcs: [{center: I, from: C, to: B}, {center: J, from: D, to: E}, {center: K, from: G, to: F}]
      description: Une corde pliée en quatre brins, ses deux bouts à gauche. Un pointillé les traverse.
    answer: 52
    unit: m
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: >
      Quels morceaux sont simples, et lesquels sont pliés en deux ? Où vaut-il mieux placer le plus long ?
    explanation: >
      À droite, les morceaux sont pliés ; à gauche, les deux bouts sont simples. Le mieux est que {b} m soit un bout, et
      {a} m un morceau plié de droite. Un brin mesure alors {b} + {moitié} = {brin} m, et la corde 4 × {brin} = {answer}
      m.
    proof:
      unknowns: {gauche: positive, droite: positive}
      given:
        - a = gauche or a = 2 * gauche or a = 2 * droite
        - b = gauche or b = 2 * gauche or b = 2 * droite
      maximum: 4 * (gauche + droite)
