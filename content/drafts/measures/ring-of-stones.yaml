# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16058
    level: 2
    title: La margelle du puits
    picture: 🪨
    strand: geometry
    family: ring-of-stones
    ages: [12, 13]
    difficulty: 2
    topics: [angles, shapes]
    let: {n: 15, pointe: 360 / n, a: 90 - pointe / 2}
    vary: {n: [9, 10, 12, 15, 18, 20, 30]}
    text: >
      Un maçon pose en rond des pierres toutes pareilles. Le dessin n'est pas à l'échelle.

      Combien de pierres faut-il en tout pour fermer l'anneau ?
    figure:
      kind: drawing
      height: 32
      points:
        {A: [-7.88, 6.16], B: [-4.38, 8.99], C: [0, 10], D: [4.38, 8.99], E: [7.88, 6.16],
         a: [-4.73, 3.69], b: [-2.63, 5.39], c: [0, 6], d: [2.63, 5.39], e: [4.73, 3.69]}
      polygons: [A B b a, B C c b, C D d c, {points: D E e d, dashed: true}]
      angles: [{points: B C c, label: "{a}°"}, {points: D C c, label: "{a}°"}]
    answer: 15
    unit: pierres
    reward: {strength: 1}
    hint: Prolonge les côtés d'une pierre jusqu'au centre du puits.
    explanation: >
      Prolongée jusqu'au centre, une pierre devient un triangle qui a deux angles de {a}°. Sa pointe mesure {pointe}°.
      Pour faire le tour, il faut 360 ÷ {pointe} = {answer} pierres.
    proof:
      unknowns: {pierres: 3..99}
      given: [pierres * (a + a) = (pierres - 2) * 180]
      find: pierres
