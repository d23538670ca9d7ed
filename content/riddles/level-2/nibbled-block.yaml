# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2307
    level: 2
    title: Le fromage grignoté
    picture: 🧀
    strand: geometry
    family: nibbled-block
    ages: [12, 13]
    difficulty: 1
    topics: [solids, area]
    let:
      lot: 3368
      un: replace(scatter("2 2 . | 2 . . | . . .", 1, 2, lot), ".", 2)
      deux: replace(scatter("2 2 . | 2 . . | . . .", 1, 2, lot + 10000), ".", 2)
      trois: replace(scatter("2 2 . | 2 . . | . . .", 1, 1, lot + 20000), ".", 2)
      quatre: replace(scatter("2 2 . | 2 . . | . . .", 1, 2, lot + 30000), ".", 2)
      record: max(faces(un), faces(deux), faces(trois), faces(quatre))
      gain: record - 42
    vary: {lot: 1..9999}
    keep:
      - faces(trois) < record
      - (faces(un) = record) + (faces(deux) = record) + (faces(quatre) = record) = 1
    text: >
      Une souris a mangé un ou deux cubes sur le dessus de chaque fromage.

      Lequel a maintenant la plus grande aire totale ?
    kind: choice
    choices:
      - {kind: cubes, heights: "{un}", height: 20}
      - {kind: cubes, heights: "{deux}", height: 20}
      - {kind: cubes, heights: "{trois}", height: 20}
      - {kind: cubes, heights: "{quatre}", height: 20}
    answer: B
    reward: {agility: 1}
    hint: >
      Quand un cube disparaît, combien de faces perd-on, et combien en découvre-t-on ?
    explanation: >
      Un creux isolé n'ajoute rien dans un coin, mais deux faces au bord, et quatre au centre. Deux creux voisins perdent
      les deux parois qui les séparaient. Le fromage {answer} gagne le plus : {gain} faces.
    proof: {given: [faces(choice) = record], find: choice}

  - number: 2401
    level: 2
    title: Le rocher du sculpteur
    picture: 🗿
    strand: geometry
    family: nibbled-block
    ages: [12, 13]
    difficulty: 2
    topics: [solids, area]
    let:
      l: 4
      p: 3
      h: 3
      a: 2
      b: 1
      c: 1
      plein: replace(blank(p, l), ".", h)
      rocher: put(put(put(put(plein, p, l, c), p, l - 1, b), p - 1, l, a), p - 1, l - 1, max(a, b) + (max(a, b) < h - 1))
      dessus: l * p
      devant: l * h
      côté: p * h
    vary: {l: 3..5, p: 3..4, h: 3..4, a: 1..h - 1, b: 1..h - 1, c: [1]}
    keep: [a != b]
    text: >
      Un sculpteur a creusé un coin de ce bloc, fait de cubes de 1 dm d'arête. Il peint toute sa surface, même le dessous.

      Quelle aire peint-il ?
    figure: {kind: cubes, heights: "{rocher}", height: 33}
    answer: 66
    unit: dm²
    reward: {intelligence: 3}
    hint: >
      Regarde le bloc bien en face, puis d'en haut. Le creux se voit-il ?
    explanation: >
      En repoussant les faces du creux vers l'extérieur, on reforme exactement le bloc entier. L'aire n'a donc pas changé
      : 2 × ({dessus} + {devant} + {côté}) = {answer} dm².
    proof: {find: faces(figure)}
