# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 310
    level: 3
    title: L'infusion de minuit
    picture: ⏳
    strand: logic
    family: jugs-and-hourglasses
    ages: [14, 16]
    difficulty: 3
    topics: [logic, algorithms]
    let:
      a: 7
      b: 11
      i: 4
      j: 3
      ta: i * a
      tb: j * b
      durée: abs(ta - tb)
      début: min(ta, tb)
    vary: {a: [5, 7, 8, 9], b: [9, 11, 12, 13], i: 2..6, j: 2..4}
    keep: [a < b, "gcd(a, b) = 1", 2 <= durée < a, ta + tb < a * b]
    text: >
      À minuit, tu retournes deux sabliers, de {a} et {b} minutes, puis chacun dès que son sable est écoulé, jamais avant.
      Une herbe doit infuser {durée} minutes d'affilée, mesurées avec ces sabliers.

      Au plus tôt, combien de minutes après minuit l'infusion finit-elle ?
    answer: 33
    unit: minutes
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Écris les instants où chaque sablier se vide. L'infusion peut commencer avec l'un et finir avec l'autre.
    explanation: >
      Les seuls instants connus sont les multiples de {a} et ceux de {b}.
      Les deux premiers à être séparés de {durée} minutes sont {i} × {a} = {ta} et {j} × {b} = {tb}.
      Plonge l'herbe à la minute {début}, et retire-la à la minute {answer}.
    proof:
      unknowns: {fin: durée..a * b + durée}
      given:
        - fin mod a = 0 or fin mod b = 0
        - (fin - durée) mod a = 0 or (fin - durée) mod b = 0
      minimum: fin

  - number: 319
    level: 3
    title: Les trois jarres
    picture: 🏺
    strand: logic
    family: jugs-and-hourglasses
    ages: [14, 16]
    difficulty: 3
    topics: [logic, algorithms]
    let: {k: 3, fin: 8 * k, a1: 4 * k, c2: 12 * k, b1: 14 * k, c0: 6 * k, b0: 7 * k}
    vary: {k: 2..10}
    text: >
      Un alchimiste a trois grandes jarres d'élixir. Il verse de la jarre A dans B, puis de B dans C, puis de C dans A.
      Chaque fois, il verse juste de quoi doubler le contenu de la jarre qui reçoit. À la fin, chacune contient {fin} L.

      Combien la jarre A contenait-elle au départ ?
    answer: 33
    unit: L
    reward: {strength: 1, agility: 2}
    hint: Pars de la fin. La jarre qui vient de recevoir rend la moitié de son contenu.
    explanation: >
      Avant le dernier versement, A, B et C contenaient {a1}, {fin} et {c2} L.
      Avant le deuxième, elles contenaient {a1}, {b1} et {c0} L.
      Avant le premier, B n'avait que {b0} L, et A en avait {a1} + {b0} = {answer}.
    proof:
      unknowns: {a: positive, b: positive, c: positive}
      given:
        - 2 * (a - b) = fin
        - 2 * b - c = fin
        - 2 * c - (a - b) = fin
      find: a

  - number: 340
    level: 3
    title: Les seaux du puits
    picture: ⛲
    strand: logic
    family: jugs-and-hourglasses
    ages: [14, 16]
    difficulty: 2
    topics: [logic, algorithms]
    let: {petit: 4, fois: 4, but: 3, grand: fois * petit - but, puisé: fois * petit}
    vary: {petit: 3..7, fois: 3..5, but: 1..petit - 1}
    keep: ["gcd(petit, but) = 1", answer = 2 * fois]
    text: >
      Tu as deux seaux vides, de {grand} L et de {petit} L, sans graduation.
      En un geste, tu peux remplir un seau au puits, le vider, ou le verser dans l'autre autant que possible.

      Quel est le plus petit nombre de gestes pour avoir exactement {but} L dans un seau ?
    answer: 8
    unit: gestes
    reward: {agility: 2}
    hint: Quand le grand seau est plein, regarde ce qui reste dans le petit.
    explanation: >
      Remplis le petit seau et verse-le dans le grand, {fois} fois de suite : cela fait {answer} gestes.
      Au dernier, le grand seau est plein, et il reste {puisé} - {grand} = {but} L dans le petit.
      Commencer par le grand seau ne fait pas mieux.
    proof:
      start: {a: 0, b: 0}
      moves:
        - set: {a: grand}
        - set: {b: petit}
        - set: {a: 0}
        - set: {b: 0}
        - set: {a: "a - min(a, petit - b)", b: "b + min(a, petit - b)"}
        - set: {a: "a + min(b, grand - a)", b: "b - min(b, grand - a)"}
      until: a = but or b = but
      minimum: cost
