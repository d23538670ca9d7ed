# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1603
    level: 1
    title: La barque du passeur
    picture: 🛶
    strand: fractions
    family: fair-swaps
    ages: [10, 11]
    difficulty: 1
    topics: [proportion, fractions]
    let: {parts: 4, l: 5, o: 2, lutins: parts * l, nains: parts * o, montés: (parts - 1) * l, libres: lutins - montés,
      f: 1 / parts}
    vary: {parts: 3..5, l: 3..10, o: 2..8}
    keep: [o < l, l mod o != 0, lutins <= 40, o != parts, montés != nains]
    text: >
      Une barque peut porter {lutins} lutins, ou bien {nains} nains, pas plus. Il y a déjà {montés} lutins à bord.

      Combien de nains peuvent encore monter, au plus ?
    answer: 2
    unit: nains
    reward: {strength: 2}
    hint: Quelle fraction de la charge reste libre ?
    explanation: >
      Il reste la place de {libres} lutins sur {lutins}, soit {f:fraction} de la charge.
      On peut donc ajouter {f:fraction} des {nains} nains : {nains} ÷ {parts} = {answer}.
    proof:
      unknowns: {ajoutés: 0..nains}
      given: [montés / lutins + ajoutés / nains <= 1]
      maximum: ajoutés

  - number: 1746
    level: 1
    title: Le troc de l'écureuil
    picture: 🐿️
    strand: arithmetic
    family: fair-swaps
    ages: [8, 10]
    difficulty: 2
    topics: [proportion, multiplication]
    let: {a: 2, b: 5, fois: 4, gain: b - a, plus: fois * gain}
    vary: {a: 2..4, b: 5..7, fois: 3..8}
    keep: [gain >= 2, gain != a, "gcd(a, b) = 1"]
    text: >
      L'écureuil répète cet échange avec toutes ses pommes. Il finit avec {plus} fruits de plus qu'au début.

      Combien de pommes avait-il ?
    figure:
      kind: bar
      bars:
        - {name: Il donne, parts: [{label: 🍎, repeat: a}]}
        - {name: Il reçoit, parts: [{label: 🍓, repeat: b}]}
      description: À chaque échange, il donne {a} pommes et reçoit {b} fraises.
    answer: 8
    unit: pommes
    reward: {intelligence: 1, strength: 1}
    hint: Combien de fruits gagne-t-il à chaque échange ?
    explanation: >
      Chaque échange lui fait gagner {b} - {a} = {gain} fruits. Il a donc fait {plus} ÷ {gain} = {fois} échanges.
      Il avait {fois} × {a} = {answer} pommes.
    proof:
      unknowns: {pommes: 1..200, fraises: 1..400}
      given: [pommes mod a = 0, fraises = pommes / a * b, fraises = pommes + plus]
      find: pommes
