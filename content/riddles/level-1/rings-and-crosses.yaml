# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1235
    level: 1
    title: Le sentier de la coccinelle
    picture: 🐞
    strand: arithmetic
    family: rings-and-crosses
    ages: [8, 9]
    difficulty: 1
    topics: [addition, algebra]
    let: {x: 4, s: 20, paire: s - x, tout: s + paire}
    vary: {x: 2..9, s: [15, 20, 25]}
    keep:
      - 3 * answer != s and abs(5 * answer - tout) >= 3
    text: >
      Chaque case cache un nombre. Les cinq font {tout} en tout. Trois qui se suivent font toujours {s}.

      Quel nombre est sous la coccinelle ?
    figure: {kind: grid, height: 14, cells: ". . 🐞 . ."}
    answer: 4
    reward: {strength: 1}
    hint: >
      Mets de côté les trois premières cases. Combien font les deux autres ?
    explanation: >
      Les trois premières cases font {s}, donc les deux dernières font {tout} - {s} = {paire}. Avec la coccinelle, elles
      doivent faire {s} : elle cache {s} - {paire} = {answer}.
    proof:
      unknowns: {a: real, b: real, coccinelle: real, d: real, e: real}
      given:
        - a + b + coccinelle + d + e = tout
        - a + b + coccinelle = s and b + coccinelle + d = s and coccinelle + d + e = s
      find: coccinelle

  - number: 1348
    level: 1
    title: La croix du nain
    picture: 🧭
    strand: arithmetic
    family: rings-and-crosses
    ages: [8, 9]
    difficulty: 3
    topics: [addition, multiples]
    let:
      p: 3
      i: 4
      j: 6
      m: 14
      q: p + i
      r: q + j
      t: r + i
      a: min(p, m)
      b: max(p, min(q, m))
      c: max(q, min(r, m))
      d: max(r, min(t, m))
      e: max(t, m)
      parité: if(m mod 2 = 0, "pair", "impair")
    vary: {p: 3..15, i: [2, 4, 6, 8], j: [2, 4, 6, 8, 10], m: 2..30}
    keep:
      - (m + p) mod 2 = 1
      - m != c
      - t <= 30 and abs(m - q) < 16
    text: >
      Place {a}, {b}, {c}, {d} et {e} dans les cinq cases. La ligne et la colonne doivent avoir le même total.

      Quel nombre va au centre ?
    figure:
      kind: grid
      height: 28
      cells: |
        _ . _
        . ? .
        _ . _
    answer: 14
    reward: {intelligence: 1, agility: 2}
    hint: >
      Le centre compte dans la ligne et dans la colonne. Que doivent faire les quatre autres nombres ?
    explanation: >
      Sans le centre, il reste deux paires de même total, donc une somme paire. Il faut mettre à part {answer}, le seul
      nombre {parité}. On a bien {p} + {t} = {q} + {r}.
    proof:
      unknowns:
        centre: [a, b, c, d, e]
        haut: [a, b, c, d, e]
        bas: [a, b, c, d, e]
        gauche: [a, b, c, d, e]
        droite: [a, b, c, d, e]
      given:
        - distinct(centre, haut, bas, gauche, droite)
        - haut + centre + bas = gauche + centre + droite
      find: centre

  - number: 1506
    level: 1
    title: Les quatre tours
    picture: 🏯
    strand: arithmetic
    family: rings-and-crosses
    ages: [10, 11]
    difficulty: 2
    topics: [decimals, addition]
    let: {i: 47, j: 28, k: 35, l: 19, haut: (i + j) / 10, droite: (j + k) / 10, bas: (k + l) / 10, tout: haut + bas}
    vary: {i: 11..59, j: 11..59, k: 11..59, l: 11..59}
    keep:
      - distinct(haut, droite, bas, answer)
      - (i + j) mod 10 + (k + l) mod 10 != 10
      - (i + j) mod 10 * ((j + k) mod 10) * ((k + l) mod 10) != 0
    text: >
      Chaque coin cache un nombre. Sur chaque côté, on a écrit la somme de ses deux coins.

      Quelle somme manque ?
    figure:
      kind: network
      height: 32
      description: >
        Un rectangle, avec un rond vide à chaque coin. On lit {haut} sur le côté du haut, {droite} sur celui de droite,
        {bas} sur celui du bas, et un point d'interrogation sur celui de gauche.
      nodes:
        A: {at: [0, 2], label: ""}
        B: {at: [3, 2], label: ""}
        C: {at: [3, 0], label: ""}
        D: {at: [0, 0], label: ""}
      edges:
        - {nodes: A B, label: "{haut}"}
        - {nodes: B C, label: "{droite}"}
        - {nodes: C D, label: "{bas}"}
        - {nodes: D A, label: "?"}
    answer: 6.6
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Peux-tu trouver le total des quatre coins, sans en connaître aucun ?
    explanation: >
      Le haut et le bas donnent le total des quatre coins : {haut} + {bas} = {tout}. La gauche et la droite donnent le
      même total, donc il manque {tout} - {droite} = {answer}.
    proof:
      unknowns: {a: real, b: real, c: real, d: real}
      given:
        - a + b = haut
        - b + c = droite
        - c + d = bas
      find: d + a
