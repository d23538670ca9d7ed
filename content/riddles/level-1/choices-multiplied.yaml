# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1547
    level: 1
    title: L'étoile encadrée
    picture: ⭐
    strand: counting
    family: choices-multiplied
    ages: [10, 11]
    difficulty: 3
    topics: [counting, shapes]
    let: {h: 2, l: 5, j: 2, ciel: 'put(blank(h, l), 1, j, "⭐")', droite: l + 1 - j}
    vary: {h: 2..3, l: 4..7, j: 2..l - 1}
    keep:
      - answer <= 40
    text: >
      On trace un rectangle en suivant les lignes. Les carrés comptent aussi.

      Combien de rectangles différents contiennent l'étoile ?
    figure: {kind: grid, cells: "{ciel}", height: 22}
    answer: 16
    unit: rectangles
    reward: {strength: 1, agility: 2}
    hint: Où peut être le côté gauche du rectangle ? Et chacun des autres côtés ?
    explanation: >
      Il y a {j} places pour le côté gauche, {droite} pour le côté droit, {h} pour le bas et une seule pour le haut. Tous
      ces choix se combinent : {j} × {droite} × {h} = {answer}.
    proof:
      unknowns: {haut: 1..h, bas: 1..h, gauche: 1..l, droit: 1..l}
      given:
        - haut <= row_of(figure, "⭐") <= bas
        - gauche <= column_of(figure, "⭐") <= droit
      count: [haut, bas, gauche, droit]
