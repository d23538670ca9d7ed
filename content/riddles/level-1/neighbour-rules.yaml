# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1201
    level: 1
    title: Les boîtes de perles
    picture: 📿
    strand: patterns
    family: neighbour-rules
    ages: [8, 10]
    difficulty: 3
    topics: [patterns, addition]
    let: {k: 5, première: 6, s: k * première + k * (k - 1) / 2, plus: k * k}
    vary: {k: 4..6, première: 5..14}
    text: >
      Chaque boîte contient une perle de plus que sa voisine de gauche.

      Combien de perles y a-t-il en tout dans les {k} boîtes blanches ?
    figure:
      kind: bar
      bars:
        - parts:
            - {repeat: k, shaded: true, caption: "{s} perles en tout"}
            - {repeat: k, caption: "?"}
      description: >
        Une rangée de boîtes. À gauche, {k} boîtes coloriées contiennent {s} perles en tout. Juste après viennent {k}
        boîtes blanches.
    answer: 65
    unit: perles
    reward: {strength: 1, agility: 2}
    hint: Compare la première boîte blanche à la première boîte coloriée.
    explanation: >
      La première blanche est {k} places après la première coloriée : elle a {k} perles de plus. C'est pareil pour les
      deuxièmes, et ainsi de suite. Cela fait {k} × {k} = {plus} perles de plus : {s} + {plus} = {answer}.
    proof:
      unknowns: {début: 0..99, boîte: 1..2 * k}
      given:
        - k * (début + (début + k - 1)) / 2 = s
        - boîte > k
      total: début + boîte - 1
