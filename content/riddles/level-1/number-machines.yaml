# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1309
    level: 1
    title: Les trois sortilèges
    picture: 🪄
    strand: arithmetic
    family: number-machines
    ages: [8, 10]
    difficulty: 1
    topics: [algorithms, multiplication]
    let: {a: 5, b: 3, c: 8, gain: a * b}
    vary: {a: 4..9, b: 2..5, c: 2..9}
    keep:
      - distinct(a, b, c)
    text: >
      Ton coffre contient beaucoup d'écus, tu ne sais pas combien. Tu lui lances trois sorts.

      Quel ordre te rend le plus riche ?
    kind: choice
    choices:
      - {text: "+ {a}, puis × {b}, puis − {c}", value: a * b - c}
      - {text: "+ {a}, puis − {c}, puis × {b}", value: (a - c) * b}
      - {text: "− {c}, puis × {b}, puis + {a}", value: a - c * b}
      - {text: "× {b}, puis + {a}, puis − {c}", value: a - c}
    answer: A
    reward: {agility: 1}
    hint: Que vaut-il mieux multiplier, un cadeau ou une perte ?
    explanation: >
      Ton trésor est multiplié par {b} dans tous les cas. Le cadeau doit l'être aussi, pour rapporter {a} × {b} = {gain}
      écus, mais pas la perte. On ajoute donc avant de multiplier, et on enlève après : c'est l'ordre {answer}.
    proof:
      # A choice's value is what it gives beyond n * b. The same one must win, whatever the chest holds.
      unknowns: {n: 10..200}
      given:
        - n * b + choice = max((n + a) * b - c, n * b + a - c, (n + a - c) * b, (n - c) * b + a)
      firm: [n]
      find: choice
