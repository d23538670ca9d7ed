# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3220
    level: 3
    title: Jusqu'au fond du sac
    picture: 🔮
    strand: counting
    family: fairest-bag
    ages: [14, 16]
    difficulty: 3
    topics: [probability, counting]
    let: {n: 3, b: 5, r: 4, utiles: n + b, tout: n + b + r}
    vary: {n: 2..6, b: 2..7, r: 2..4}
    keep: [n != b, tout <= 13]
    text: >
      Tu vides ce sac au hasard, bille par bille.

      Quelle est la probabilité que la dernière bille noire sorte avant la dernière bille blanche, en fraction ?
    figure: {kind: row, shape: bag, items: [{black: n, white: b, striped: r}], height: 28}
    answer: 5/8
    reward: {intelligence: 2, strength: 1}
    hint: Les billes rayées changent-elles quelque chose ? Regarde le tirage en partant de la fin.
    explanation: >
      Oublie les rayées : il faut que la dernière des {utiles} autres billes soit blanche.
      Chacune a la même chance d'être cette dernière, et {b} sont blanches : la probabilité est de {answer:fraction}.
    proof:
      # The orders are counted by the ranks of the last black marble and of the last white one.
      unknowns: {noire: n..tout, blanche: n..tout}
      given: [noire < blanche]
      total: binomial(noire - 1, n - 1) * binomial(blanche - 1 - n, b - 1) / (binomial(tout, n) * binomial(tout - n, b))
      firm: [noire, blanche]
