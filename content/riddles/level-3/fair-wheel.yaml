# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3247
    level: 3
    title: Le duel des roues
    picture: ⚔️
    strand: counting
    family: fair-wheel
    ages: [14, 16]
    difficulty: 2
    topics: [probability, percentages]
    let: {n: 20, nul: 100 / n, p: (100 - nul) / 2}
    vary: {n: [4, 5, 10, 20, 25, 50, 100]}
    text: >
      Les parts d'une roue sont égales, et portent des nombres tous différents. Un gobelin et toi la lancez une fois chacun.
      Tu as exactement {p} % de chances d'obtenir un nombre strictement plus grand que le sien.

      Combien de parts la roue a-t-elle ?
    answer: 20
    unit: parts
    reward: {intelligence: 2, strength: 1}
    hint: Quelles sont les chances du gobelin de faire mieux que toi ? Et que reste-t-il ?
    explanation: >
      Le gobelin a, lui aussi, {p} % de chances de faire mieux que toi. Il reste {nul} % pour l'égalité.
      Or une seule part te donne le même nombre que lui : il y a donc 100 ÷ {nul} = {answer} parts.
    proof:
      # Each pair of different numbers gives one winning outcome.
      unknowns: {parts: 2..200}
      given: ["binomial(parts, 2) / parts^2 = p / 100"]
      find: parts
