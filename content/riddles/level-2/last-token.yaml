# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2205
    level: 2
    title: Les deux rangées
    picture: 🍪
    strand: logic
    family: last-token
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let:
      b: 5
      écart: 4
      a: b + écart
      biscuits: >-
        above(beside(replace(blank(1, b), ".", "🍪"), replace(blank(1, a - b), ".", "_")), replace(blank(1, a),
        ".", "🍪"))
    vary: {b: 3..6, écart: 2..8}
    keep:
      - écart != b
      - a <= 11
    text: >
      Chacun son tour, deux joueurs choisissent une rangée et y mangent un biscuit ou plus. Qui mange le dernier de tous
      gagne. Tu commences.

      Combien en manges-tu au premier tour, pour être certain de gagner ?
    figure: {kind: grid, cells: "{biscuits}", height: 14}
    answer: 4
    unit: biscuits
    reward: {strength: 1, agility: 1}
    hint: Dans quelle situation pourrais-tu toujours imiter l'autre joueur ?
    explanation: >
      Rends les rangées égales, en mangeant {a} - {b} = {answer} biscuits dans la plus longue. Ensuite, imite chaque coup
      dans l'autre rangée : tu auras toujours de quoi jouer, et donc le dernier biscuit.
    proof:
      start: {perdantes: 'blank(b + 1, a + 1)', x: 0, y: 0, mangés: 0}
      moves:
        - if: y <= b
          set:
            perdantes: >-
              if(area(part(perdantes, y + 1, 1, 1, a + 1)) + area(part(perdantes, 1, x + 1, b + 1, 1)) = 0,
              put(perdantes, y + 1, x + 1, "#"), perdantes)
            x: if(x = a, 0, x + 1)
            y: y + (x = a)
        - if: y > b and mangés < a
          set: {mangés: mangés + 1}
      until: mangés > 0 and (cell(perdantes, b + 1, a + 1 - mangés) = "#" or cell(perdantes, b + 1 - mangés, a + 1) = "#")
      find: mangés
