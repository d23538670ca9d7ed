# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3201
    level: 3
    title: Le détecteur de vampires
    picture: 🧛
    strand: fractions
    family: sample-and-whole
    ages: [14, 16]
    difficulty: 1
    topics: [probability, percentages]
    let: {n: 21, p: 10, sains: n - 1, faux: sains * p / 100, bips: faux + 1}
    vary: {n: [21, 31, 41, 51, 61, 81, 101], p: [5, 10, 15, 20]}
    keep: [faux mod 1 = 0, faux >= 2, answer != p / 100]
    text: >
      Parmi {n} invités se cache un seul vampire. Le détecteur sonne toujours devant un vampire,
      mais il sonne aussi devant {p} % des autres invités. Il sonne devant un invité pris au hasard.

      Quelle est la probabilité que ce soit le vampire, en fraction ?
    answer: 1/3
    reward: {intelligence: 2}
    hint: Fais passer tous les invités devant le détecteur, et compte les sonneries.
    explanation: >
      Le détecteur sonne pour le vampire, et pour {p} % des {sains} autres, soit {faux} innocents.
      Sur ces {bips} suspects, un seul est le vampire : {answer:fraction}.
    proof:
      unknowns: {juste: positive, à_tort: positive}
      given: [juste = 1 / n, à_tort = (n - 1) / n * p / 100]
      find: juste / (juste + à_tort)
