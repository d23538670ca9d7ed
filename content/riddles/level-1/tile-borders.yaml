# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1215
    level: 1
    title: Le bassin des grenouilles
    picture: ⛲
    strand: geometry
    family: tile-borders
    ages: [8, 9]
    difficulty: 2
    topics: [length, shapes]
    let: {c: 7, n: 4 * c - 4, quart: c - 1}
    vary: {c: 6..13}
    text: >
      Cette bordure carrée a 4 dalles par côté. Une autre bordure carrée a {n} dalles en tout.

      Combien en a-t-elle par côté ?
    figure:
      kind: grid
      height: 22
      cells: |
        # # # #
        # _ _ #
        # _ _ #
        # # # #
    answer: 7
    unit: dalles
    reward: {strength: 1, agility: 1}
    hint: Une dalle de coin appartient à deux côtés à la fois.
    explanation: >
      Le tour se découpe en 4 bandes de {quart} dalles, avec un seul coin chacune. Un côté a deux coins, donc une dalle
      de plus. Il a {answer} dalles.
    proof:
      unknowns: {côté: 3..40}
      given: [côté * côté - (côté - 2) * (côté - 2) = n]
      find: côté

  - number: 1609
    level: 1
    title: Un deuxième rang
    picture: 🦆
    strand: geometry
    family: tile-borders
    ages: [10, 11]
    difficulty: 2
    topics: [length, area]
    let: {n: 34}
    vary: {n: 26..60 step 2}
    text: >
      Un rang de {n} dalles entoure une mare rectangulaire, plus grande que celle-ci.

      Combien de dalles faut-il pour un deuxième rang, autour du premier ?
    figure:
      kind: grid
      height: 20
      cells: |
        # # # # # #
        # _ _ _ _ #
        # _ _ _ _ #
        # # # # # #
    answer: 42
    unit: dalles
    reward: {agility: 2}
    hint: Essaie sur le petit dessin. À quels endroits faut-il des dalles en plus ?
    explanation: >
      Le long des côtés, chaque dalle a une seule nouvelle voisine. Autour de chaque coin, il faut 3 dalles au lieu d'une,
      soit 2 de plus. Pour toute mare, cela fait {n} + 8 = {answer} dalles.
    proof:
      unknowns: {a: positive, b: positive}
      given: [(a + 2) * (b + 2) - a * b = n]
      find: (a + 4) * (b + 4) - (a + 2) * (b + 2)
