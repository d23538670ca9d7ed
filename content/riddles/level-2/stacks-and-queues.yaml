# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2216
    level: 2
    title: La gare de triage
    picture: 🚂
    strand: logic
    family: stacks-and-queues
    ages: [12, 13]
    difficulty: 3
    topics: [algorithms, logic]
    let: {lot: 268, train: 'shuffle("1 2 3 4 5 6 7 8 9", lot)'}
    vary: {lot: 1..9999}
    keep:
      - answer >= 3
    text: >
      Ces wagons roulent vers la gauche. En gare, chacun choisit une des voies parallèles, où il attend sans dépasser ni
      reculer. Ils doivent ressortir par l'autre bout dans l'ordre, de 1 à 9.

      Combien de voies faut-il, au minimum ?
    figure: {kind: grid, cells: "{train}", left: ←}
    answer: 3
    unit: voies
    reward: {strength: 2, agility: 2}
    hint: Quand deux wagons ne peuvent-ils pas prendre la même voie ?
    explanation: >
      Sur une voie, les numéros doivent monter. Des wagons dont les numéros descendent, voisins ou non, prennent donc
      chacun une voie : la plus longue suite de ce genre en a {answer}. Cela suffit, si chacun prend la première voie
      possible.
    proof:
      # Each track holds the number of its last wagon, the greatest first. A wagon goes behind the greatest that is
      # below its own, which leaves the most room.
      start: {place: 1, v1: 0, v2: 0, v3: 0, v4: 0, v5: 0, v6: 0}
      moves:
        - if: place <= 9 and cell(figure, 1, place) > v1
          set: {place: place + 1, v1: "cell(figure, 1, place)"}
          cost: v1 = 0
        - if: place <= 9 and v1 > cell(figure, 1, place) > v2
          set: {place: place + 1, v2: "cell(figure, 1, place)"}
          cost: v2 = 0
        - if: place <= 9 and v2 > cell(figure, 1, place) > v3
          set: {place: place + 1, v3: "cell(figure, 1, place)"}
          cost: v3 = 0
        - if: place <= 9 and v3 > cell(figure, 1, place) > v4
          set: {place: place + 1, v4: "cell(figure, 1, place)"}
          cost: v4 = 0
        - if: place <= 9 and v4 > cell(figure, 1, place) > v5
          set: {place: place + 1, v5: "cell(figure, 1, place)"}
          cost: v5 = 0
        - if: place <= 9 and v5 > cell(figure, 1, place) > v6
          set: {place: place + 1, v6: "cell(figure, 1, place)"}
          cost: v6 = 0
      until: place = 10
      firm: [place, v1, v2, v3, v4, v5, v6]
      minimum: cost
