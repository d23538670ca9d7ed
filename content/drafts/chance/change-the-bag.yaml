# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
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
