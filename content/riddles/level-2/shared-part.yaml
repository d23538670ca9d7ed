# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2329
    level: 2
    title: Le bal des sorcières
    picture: 💃
    strand: fractions
    family: shared-part
    ages: [12, 13]
    difficulty: 3
    topics: [fractions, proportion]
    let: {p: 2, m: 3, q: 3, n: 5, f: p / m, g: q / n, couples: "lcm(p, q)", s: couples / f, v: couples / g, d: 2 * couples,
      t: s + v}
    vary: {p: 1..3, m: 3..5, q: 2..4, n: 3..7}
    keep: [p < m, q < n, "gcd(p, m) = 1", "gcd(q, n) = 1", p != q, m != n]
    text: >
      Au bal, il n'y a que des sorcières et des vampires. Chaque couple de danseurs réunit une sorcière et un vampire.
      En ce moment, {f:fraction} des sorcières et {g:fraction} des vampires dansent.

      Quelle fraction de tous les invités est en train de danser ?
    answer: 12/19
    reward: {strength: 2, agility: 1}
    hint: Il y a autant de sorcières que de vampires sur la piste. Choisis un nombre de couples commode.
    explanation: >
      Imagine {couples} couples : il y a alors {s} sorcières et {v} vampires au bal.
      Cela fait {d} danseurs sur {s} + {v} = {t} invités, soit {answer:fraction}. Un autre nombre de couples donne la même fraction.
    proof:
      unknowns: {sorcières: positive, vampires: positive}
      given: [f * sorcières = g * vampires]
      find: (f * sorcières + g * vampires) / (sorcières + vampires)
