# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2210
    level: 2
    title: La fiole qui fait chanter
    picture: 🧪
    strand: counting
    family: binary-cards
    ages: [12, 13]
    difficulty: 3
    topics: [algorithms, counting, logic]
    let: {k: 5, n: 26, p: 2^k, q: p / 2, j: k - 1}
    vary: {k: 4..5, n: 2^(k - 1) + 2..2^k - 2}
    text: >
      Parmi {n} fioles, une seule est magique : qui en boit une goutte chantera demain. Ce soir, chaque grenouille peut
      goûter à autant de fioles que tu veux. Demain, tu dois trouver la fiole à coup sûr.

      Combien de grenouilles te faut-il, au minimum ?
    answer: 5
    unit: grenouilles
    reward: {strength: 1, agility: 2}
    hint: Demain, chaque grenouille chante ou se tait. Combien de chorales différentes peux-tu entendre ?
    explanation: >
      On fait goûter chaque fiole à un groupe différent : le groupe qui chante désigne la fiole. Chaque grenouille
      double le nombre de groupes possibles. Avec {j}, il y en a {q}, trop peu ; avec {answer}, il y en a {p}.
    proof:
      # Each frog parts the flasks that are still alike into two lots, at best of the same size, and the larger may hold
      # the magic one.
      start: {suspectes: n}
      moves:
        - {set: {suspectes: "max(floor(suspectes / 2), suspectes - floor(suspectes / 2))"}}
      until: suspectes = 1
      minimum: cost
