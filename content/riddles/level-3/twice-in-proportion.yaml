# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3245
    level: 3
    title: Le roi en miniature
    picture: 🗿
    strand: geometry
    family: twice-in-proportion
    ages: [14, 16]
    difficulty: 2
    topics: [proportion, solids, area]
    let: {k: 5, petit: 30, pots: 3, grand: k * petit, cube: k^3, carré: k^2}
    vary: {k: 3..10, petit: [15, 20, 25, 30, 40], pots: 2..6}
    keep: [100 <= grand <= 400, pots != k, answer != petit]
    text: >
      Il faut {pots} pots de peinture pour couvrir une statue du roi en bronze plein, haute de {grand} cm.
      On la fond tout entière en statuettes pleines de la même forme, hautes de {petit} cm.

      Combien de pots faut-il pour couvrir toutes les statuettes ?
    answer: 15
    unit: pots
    reward: {intelligence: 1, agility: 1}
    hint: Et si la statue était un simple cube, que l'on découpe en petits cubes ?
    explanation: >
      Les longueurs sont divisées par {k} : on obtient {k} × {k} × {k} = {cube} statuettes, et la surface de chacune est
      divisée par {carré}. La surface totale est donc multipliée par {k} : il faut {k} × {pots} = {answer} pots.
    proof:
      # For a given shape, the volume goes as the cube of the height, and the paint as its square.
      unknowns: {peinture: positive, statuettes: positive}
      given: [peinture * grand^2 = pots, statuettes * petit^3 = grand^3]
      find: statuettes * peinture * petit^2
