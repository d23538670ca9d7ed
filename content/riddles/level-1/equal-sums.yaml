# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1329
    level: 1
    title: L'écureuil éclair
    picture: 🐿️
    strand: arithmetic
    family: equal-sums
    ages: [8, 9]
    difficulty: 1
    topics: [addition, algebra]
    let: {a: 1, n: 30, b: a + 1, c: a + 2, d: a + 3, e: a + 4, m: n + 1, début: a + b}
    vary: {a: 1..4, n: 20..50 step 5}
    text: >
      L'écureuil additionne tous les nombres de {a} à {n}. Le hérisson, ceux de {c} à {m}.

      Combien le hérisson trouve-t-il de plus ?
    figure:
      kind: equations
      lines: ["🐿️ = {a} + {b} + {c} + … + {n}", "🦔 = {c} + {d} + {e} + … + {m}"]
    answer: 28
    reward: {agility: 2}
    hint: >
      Ne calcule pas les totaux. Quels nombres sont dans les deux additions ?
    explanation: >
      Les nombres de {c} à {n} sont dans les deux additions : on les barre. Il reste {m} au hérisson, et {a} + {b} = {début}
      à l'écureuil. L'écart est {m} - {début} = {answer}.
    proof:
      start: {k: 0, écureuil: 0, hérisson: 0}
      moves:
        - if: k <= m
          set: {k: k + 1, écureuil: écureuil + k * (a <= k <= n), hérisson: hérisson + k * (c <= k <= m)}
      until: k > m
      find: hérisson - écureuil

  - number: 1438
    level: 1
    title: Les chiffres masqués
    picture: 🦝
    strand: arithmetic
    family: equal-sums
    ages: [8, 10]
    difficulty: 1
    topics: [place-value, addition]
    let:
      a: 7
      b: 4
      # Far above any digit, so that two sums are equal only if they are equal whatever the animals hide.
      renard: 1000
      grenouille: 1000000
      ba: 10 * b + a
    vary: {a: 2..9, b: 2..9}
    keep:
      - a != b
    text: >
      Dans l'addition 🦊{a} + {b}🐸, chaque animal cache un chiffre.

      Quelle autre addition donne à coup sûr le même résultat ?
    kind: choice
    choices:
      - {text: "🦊{b} + {a}🐸", value: (10 * renard + b) + (10 * a + grenouille)}
      - {text: "🐸🦊 + {ba}", value: (10 * grenouille + renard) + ba}
      - {text: "🦊🐸 + {ba}", value: (10 * renard + grenouille) + ba}
      - {text: "{a}🦊 + 🐸{b}", value: (10 * a + renard) + (10 * grenouille + b)}
      - {text: "🦊{a} + 🐸{b}", value: (10 * renard + a) + (10 * grenouille + b)}
    answer: C
    reward: {strength: 1}
    hint: >
      Pose l'addition en colonnes. Quels chiffres peuvent échanger leurs places sans rien changer ?
    explanation: >
      On additionne 🦊 et {b} dizaines, puis {a} et 🐸 unités. Échanger les deux chiffres des unités ne change rien :
      c'est l'addition {answer}. Dans les autres, des dizaines deviennent des unités.
    proof:
      given:
        - choice = (10 * renard + a) + (10 * b + grenouille)
      find: choice
