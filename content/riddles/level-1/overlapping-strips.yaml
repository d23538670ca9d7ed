# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1333
    level: 1
    title: La baguette qui glisse
    picture: 📏
    strand: measure
    family: overlapping-strips
    ages: [8, 9]
    difficulty: 2
    topics: [length]
    let: {g: 3, r: 5, d: g + r}
    vary: {g: 2..5, r: 3..9}
    keep: [g != r]
    text: >
      On fait glisser la baguette coloriée, pour aligner les deux bouts de gauche. De combien la baguette blanche
      dépasse-t-elle alors ?
    figure:
      kind: drawing
      points:
        {A: [0, 2], B: [10 + g, 2], C: [10 + g, 3.3], D: [0, 3.3], E: [g, 0.5], F: [10 + g + d, 0.5], G: [10 + g + d, 1.8],
         H: [g, 1.8], I: [0, 0.5], J: [10 + g + d, 3.3]}
      polygons: [{points: A B C D, shaded: true}, E F G H]
      segments: [{points: A I, dashed: true}, {points: G J, dashed: true}]
      lengths: [{points: I E, label: "{g} cm"}, {points: C J, label: "{d} cm"}]
    answer: 5
    unit: cm
    reward: {intelligence: 1, agility: 1}
    hint: Quand le bout gauche de la baguette avance, que fait son bout droit ?
    explanation: >
      La baguette coloriée avance de {g} cm, et son bout droit aussi. La blanche ne dépasse plus que de {d} - {g} =
      {answer} cm. Leurs longueurs ne servent à rien.
    proof:
      unknowns: {coloriée: positive, blanche: positive}
      given: [g + blanche = coloriée + d]
      find: blanche - coloriée
