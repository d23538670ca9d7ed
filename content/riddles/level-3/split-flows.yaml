# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3241
    level: 3
    title: La fontaine qui boucle
    picture: ⛲
    strand: fractions
    family: split-flows
    ages: [14, 16]
    difficulty: 3
    topics: [fractions, algebra, proportion]
    let: {p: 1/2, q: 1/3, suite: 1 - p, retour: 1 - q, part_2: suite * q, sort: p + part_2}
    vary: {p: [1/2, 1/3, 1/4, 1/5], q: [1/2, 1/3, 2/3, 1/4, 3/4]}
    keep:
      - answer != q and answer != suite
    text: >
      On verse de l'eau en A. Chaque bassin, A ou B, partage sans arrêt tout ce qu'il reçoit, selon les fractions
      indiquées.

      Quelle fraction de l'eau finit chez le poisson ?
    figure:
      kind: network
      nodes:
        X: {at: [0, 0], label: 🌵}
        A: {at: [2, 0], label: A}
        B: {at: [4.6, 0], label: B}
        Y: {at: [6.6, 0], label: 🐟}
      edges:
        - {nodes: A X, label: "{p:fraction}", arrow: true}
        - {nodes: A B, label: "{suite:fraction}", arrow: true}
        - {nodes: B A, label: "{retour:fraction}", arrow: true}
        - {nodes: B Y, label: "{q:fraction}", arrow: true}
      description: >
        Le bassin A envoie {p:fraction} de son eau au cactus, et {suite:fraction} au bassin B. Le bassin B renvoie
        {retour:fraction} de son eau au bassin A, et envoie {q:fraction} au poisson.
    answer: 1/4
    reward: {strength: 1, agility: 2}
    hint: L'eau qui revient en A se partage exactement comme la première fois.
    explanation: >
      À chaque tour, le cactus reçoit {p:fraction} de l'eau partie de A, et le poisson {part_2:fraction}. Ce qui revient
      se partage dans le même rapport. Le poisson a donc ({part_2:fraction}) ÷ ({sort:fraction}) = {answer} du total.
    proof:
      # `a` and `b` are all the water that ever goes through each basin.
      unknowns: {a: real, b: real}
      given:
        - a = 1 + retour * b
        - b = suite * a
      find: q * b
