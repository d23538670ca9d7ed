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
    let:
      lot: 268
      train: 'shuffle("1 2 3 4 5 6 7 8 9", lot)'
      w1: cell(train, 1, 1)
      w2: cell(train, 1, 2)
      w3: cell(train, 1, 3)
      w4: cell(train, 1, 4)
      w5: cell(train, 1, 5)
      w6: cell(train, 1, 6)
      w7: cell(train, 1, 7)
      w8: cell(train, 1, 8)
      w9: cell(train, 1, 9)
      # For the explanation: the longest falling run that ends at each wagon, written as the digits of one number.
      d1: w1
      d2: w2 + 10 * d1 * (w1 > w2)
      d3: w3 + 10 * max(d1 * (w1 > w3), d2 * (w2 > w3))
      d4: w4 + 10 * max(d1 * (w1 > w4), d2 * (w2 > w4), d3 * (w3 > w4))
      d5: w5 + 10 * max(d1 * (w1 > w5), d2 * (w2 > w5), d3 * (w3 > w5), d4 * (w4 > w5))
      d6: w6 + 10 * max(d1 * (w1 > w6), d2 * (w2 > w6), d3 * (w3 > w6), d4 * (w4 > w6), d5 * (w5 > w6))
      d7: w7 + 10 * max(d1 * (w1 > w7), d2 * (w2 > w7), d3 * (w3 > w7), d4 * (w4 > w7), d5 * (w5 > w7), d6 * (w6 > w7))
      d8: >-
        w8 + 10 * max(d1 * (w1 > w8), d2 * (w2 > w8), d3 * (w3 > w8), d4 * (w4 > w8), d5 * (w5 > w8), d6 * (w6 > w8),
        d7 * (w7 > w8))
      d9: >-
        w9 + 10 * max(d1 * (w1 > w9), d2 * (w2 > w9), d3 * (w3 > w9), d4 * (w4 > w9), d5 * (w5 > w9), d6 * (w6 > w9),
        d7 * (w7 > w9), d8 * (w8 > w9))
      d: max(d1, d2, d3, d4, d5, d6, d7, d8, d9)
      long: 3 + (d > 10^3) + (d > 10^4) + (d > 10^5)
      tête: beside(beside(floor(d / 10^5), floor(d / 10^4) mod 10), floor(d / 10^3) mod 10)
      queue: beside(beside(floor(d / 100) mod 10, floor(d / 10) mod 10), d mod 10)
      descente: part(beside(tête, queue), 1, 7 - long, 1, long)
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
      Sur une voie, les numéros doivent monter. Or les wagons « {descente} » arrivent dans cet ordre, en descendant : il
      leur faut une voie chacun. Ces {answer} voies suffisent, si chaque wagon prend la première voie possible.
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
