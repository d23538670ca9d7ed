# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1209
    level: 1
    title: La valise trop petite
    picture: 🧳
    strand: counting
    family: count-the-others
    ages: [8, 9]
    difficulty: 2
    topics: [counting]
    let: {n: 7, places: n - 1, peluches: 'part("🐻 🐰 🐸 🐧 🐘 🐢 🦊 🐙 🦉 🐳 🦁", 1, 1, 1, n)'}
    vary: {n: 5..10}
    text: >
      Mila doit choisir {places} de ces peluches pour partir en voyage.

      Combien de groupes différents peut-elle emporter ?
    figure: {kind: grid, cells: "{peluches}"}
    answer: 7
    unit: groupes
    reward: {intelligence: 1, strength: 1}
    hint: Pense à ce qui reste à la maison.
    explanation: >
      Choisir {places} peluches, c'est choisir la seule qui reste à la maison. Chaque peluche peut être celle-là : il y a
      {answer} groupes possibles.
    proof:
      unknowns:
        p1: [0, 1]
        p2: [0, 1]
        p3: [0, 1]
        p4: [0, 1]
        p5: [0, 1]
        p6: [0, 1]
        p7: [0, 1]
        p8: [0, 1]
        p9: [0, 1]
        p10: [0, 1]
        p11: [0, 1]
      given:
        - p6 = 0 or columns(figure) >= 6
        - p7 = 0 or columns(figure) >= 7
        - p8 = 0 or columns(figure) >= 8
        - p9 = 0 or columns(figure) >= 9
        - p10 = 0 or columns(figure) >= 10
        - p11 = 0 or columns(figure) >= 11
        - p1 + p2 + p3 + p4 + p5 + p6 + p7 + p8 + p9 + p10 + p11 = places
      count: [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11]
