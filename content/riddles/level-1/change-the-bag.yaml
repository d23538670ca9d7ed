# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1642
    level: 1
    title: La loterie du village
    picture: 🎡
    strand: counting
    family: change-the-bag
    ages: [10, 11]
    difficulty: 2
    topics: [probability, proportion, fractions]
    let: {p: 1, q: 3, parts: p + q, double: 2 * p, total: double + q}
    vary: {p: 1..3, q: 2..6}
    keep: [p < q, "gcd(p, q) = 1", total <= 10]
    text: >
      La partie coloriée montre les billets gagnants d'une loterie. On double leur nombre, sans toucher aux autres.
      Quel disque obtient-on ?
    figure: {kind: pie, parts: parts, shaded: p, height: 20}
    kind: choice
    choices:
      - {kind: pie, parts: parts, shaded: double}
      - {kind: pie, parts: total, shaded: double}
      - {kind: pie, parts: parts, shaded: p}
      - {kind: pie, parts: total, shaded: p}
    answer: B
    reward: {intelligence: 1, agility: 2}
    hint: Imagine qu'une part vaut un billet. Combien y a-t-il de billets perdants, avant et après ?
    explanation: >
      Les billets perdants font toujours {q} parts, et les gagnants passent de {p} à {double} parts.
      Le total grandit donc aussi : il faut {double} parts coloriées sur {total}, comme sur le disque {answer}.
    proof:
      unknowns: {gagnants: positive, perdants: positive}
      given:
        - gagnants = (gagnants + perdants) * area(figure) / columns(figure)
        - 2 * gagnants = (2 * gagnants + perdants) * area(choice) / columns(choice)
      find: choice

  - number: 1715
    level: 1
    title: Le coffre du magicien
    picture: 🎩
    strand: counting
    family: change-the-bag
    ages: [10, 11]
    difficulty: 1
    topics: [probability, fractions]
    let: {n: 2, b: 5, r: 3, autres: b + r}
    vary: {n: 1..3, b: 3..7, r: 2..5}
    keep: [n + b + r <= 13, b != r, r != n, b != n]
    text: >
      Tu as une chance sur deux de tirer une bille noire d'un coffre. On y vide ce sac.

      Combien de noires ajouter pour avoir de nouveau une chance sur deux ?
    figure: {kind: row, shape: bag, items: [{black: n, white: b, striped: r}], height: 26}
    answer: 6
    unit: billes
    reward: {strength: 1, agility: 1}
    hint: Une chance sur deux, c'est autant de billes qui font gagner que de billes qui font perdre.
    explanation: >
      Le coffre avait autant de noires que d'autres billes : peu importe combien.
      Le sac apporte {n} {n|noire|noires} et {autres} autres billes. Il manque donc {autres} - {n} = {answer} noires.
    proof:
      unknowns: {ajout: positive, noires: positive, total: positive}
      given: [noires = total / 2, noires + n + ajout = (total + sum(figure) + ajout) / 2]
      find: ajout
