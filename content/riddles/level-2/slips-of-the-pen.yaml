# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2234
    level: 2
    title: La chance du gobelin
    picture: 🍀
    strand: arithmetic
    family: slips-of-the-pen
    ages: [12, 14]
    difficulty: 2
    topics: [decimals, algebra]
    let: {k: 1.2, e: k - 1, x: k / e, résultat: x + k}
    vary: {k: [1.1, 1.2, 1.25, 1.4, 1.5, 1.05, 1.02, 1.04]}
    text: >
      Le gobelin devait multiplier un nombre par {k}. Distrait, il lui a ajouté {k}. Quelle chance : son résultat est juste
      quand même !

      Quel était le nombre de départ ?
    answer: 6
    reward: {intelligence: 3}
    hint: >
      Multiplier un nombre par {k}, c'est lui ajouter quelle part de lui-même ?
    explanation: >
      Multiplier par {k}, c'est ajouter {e} fois le nombre. Cet ajout doit valoir {k} : le nombre est {k} ÷ {e} = {answer}.
      On a bien {answer} × {k} = {answer} + {k} = {résultat}.
    proof:
      unknowns: {n: real}
      given:
        - n * k = n + k
      find: n
