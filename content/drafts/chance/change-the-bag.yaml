# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15054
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

      Combien de noires faut-il ajouter pour retrouver cette chance ?
    figure: {kind: row, shape: bag, items: [{black: n, white: b, striped: r}], height: 26}
    answer: 6
    unit: billes
    reward: {strength: 1}
    hint: Une chance sur deux, c'est autant de billes qui font gagner que de billes qui font perdre.
    explanation: >
      Le coffre avait autant de noires que d'autres billes : peu importe combien.
      Le sac apporte {n} {n|noire|noires} et {autres} autres billes. Il manque donc {autres} - {n} = {answer} noires.
    proof:
      unknowns: {ajout: positive, noires: positive, total: positive}
      given: [noires = total / 2, noires + n + ajout = (total + sum(figure) + ajout) / 2]
      find: ajout

  - number: 15055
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
    reward: {strength: 1}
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

  - number: 15024
    level: 2
    title: Les perles du dragon
    picture: 🐉
    strand: fractions
    family: change-the-bag
    ages: [12, 13]
    difficulty: 2
    topics: [probability, percentages]
    let: {n: 60, p: 15, k: 3, q: k * p, noires: n * p / 100, fin: n / k}
    vary: {n: [40, 50, 60, 80, 90, 100, 120], p: [5, 10, 15, 20, 25, 30], k: 2..4}
    keep: [q < 100, q != 50, noires mod 1 = 0, fin mod 1 = 0, answer != q - p, answer != p, answer != q]
    text: >
      Un sac contient {n} perles, noires ou blanches. La probabilité de tirer une noire est de {p} %.
      Un dragon avale des perles blanches, et cette probabilité monte à {q} %.

      Combien de perles a-t-il avalées ?
    answer: 40
    unit: perles
    reward: {strength: 1}
    hint: Qu'est-ce qui n'a pas changé dans le sac ?
    explanation: >
      Les perles noires sont toujours là. Si leur part est multipliée par {k}, c'est que le total est divisé par {k} :
      il reste {fin} perles. Le dragon en a avalé {n} - {fin} = {answer}.
    proof:
      unknowns: {noire: 1..n, avalées: 0..n}
      given: [noire / n = p / 100, noire / (n - avalées) = q / 100]
      find: avalées

  - number: 15075
    level: 2
    title: Les sacs jumeaux
    picture: 👜
    strand: counting
    family: change-the-bag
    ages: [12, 13]
    difficulty: 3
    topics: [probability, proportion]
    let: {n: 2, m: 3, k: 3, don: 7, a: n * k + don, b: m * k - don, noires: n + m, blanches: a + b, but: n * k}
    vary: {n: 1..4, m: 2..5, k: 2..4, don: 2..9}
    keep: [n != m, b >= 1, n + a <= 18, m + b <= 18, a - b != 2 * don, a - b != don]
    text: >
      Tu fais passer des billes blanches du sac de gauche à celui de droite. La probabilité de tirer une noire devient la
      même pour les deux.

      Combien de billes as-tu déplacées ?
    figure:
      kind: row
      shape: bag
      height: 29
      items: [{black: n, white: a}, {black: m, white: b}]
    answer: 7
    unit: billes
    reward: {strength: 1}
    hint: À la fin, quelle serait la probabilité si l'on vidait les deux sacs dans un seul ?
    explanation: >
      En tout, il y a {blanches} blanches pour {noires} noires, soit {k} blanches par noire. Ce doit être vrai dans chaque sac.
      Le sac de gauche garde donc {but} blanches, et en donne {a} - {but} = {answer}.
    proof:
      unknowns: {déplacées: 0..a}
      given: [n / (n + a - déplacées) = m / (m + b + déplacées)]
      find: déplacées
