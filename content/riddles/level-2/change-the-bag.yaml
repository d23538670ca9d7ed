# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2317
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
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: À la fin, quelle serait la probabilité si l'on vidait les deux sacs dans un seul ?
    explanation: >
      En tout, il y a {blanches} blanches pour {noires} noires, soit {k} blanches par noire. Ce doit être vrai dans chaque sac.
      Le sac de gauche garde donc {but} blanches, et en donne {a} - {but} = {answer}.
    proof:
      unknowns: {déplacées: 0..a}
      given: [n / (n + a - déplacées) = m / (m + b + déplacées)]
      find: déplacées

  - number: 2412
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
    reward: {strength: 1, agility: 1}
    hint: Qu'est-ce qui n'a pas changé dans le sac ?
    explanation: >
      Les perles noires sont toujours là. Si leur part est multipliée par {k}, c'est que le total est divisé par {k} :
      il reste {fin} perles. Le dragon en a avalé {n} - {fin} = {answer}.
    proof:
      unknowns: {noire: 1..n, avalées: 0..n}
      given: [noire / n = p / 100, noire / (n - avalées) = q / 100]
      find: avalées
