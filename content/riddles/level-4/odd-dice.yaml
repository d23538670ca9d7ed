# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 409
    level: 4
    title: Duel contre Quenotte
    picture: 🧛
    strand: counting
    family: odd-dice
    ages: [15, 18]
    difficulty: 3
    topics: [probability, counting]
    let:
      a: 2
      b: 4
      toi: 6 * a
      raté: 6 - a
      lui: raté * b
      fin: toi + lui
    vary:
      a: 2..4
      b: 2..5
    keep:
      - toi != lui
    text: >
      Le comte Quenotte et toi, vous lancez un dé ordinaire à tour de rôle, jusqu'à ce que l'un gagne. Tu
      commences. Tu gagnes si ton lancer donne {a} ou moins ; il gagne si le sien donne {b} ou moins.

      Quelle est ta probabilité de gagner ce duel, en fraction ?
    answer: 3/7
    reward: {intelligence: 1, agility: 3}
    hint: >
      Regarde une seule manche : ton lancer, puis le sien. Si personne ne gagne, tout recommence.
    explanation: >
      Sur les 36 façons de lancer chacun une fois, tu gagnes dans {a} × 6 = {toi} cas, et lui dans {raté} × {b}
      = {lui} cas. Dans les autres, tout recommence. Tu as donc {toi} chances sur {fin}, soit {answer:fraction}.
    proof:
      # Your chances when it is your turn, and when it is his.
      unknowns: {p: real, q: real}
      given:
        - p = a / 6 + (1 - a / 6) * q
        - q = (1 - b / 6) * p
      find: p

  - number: 427
    level: 4
    title: Le dé du tricheur
    picture: 🦊
    strand: counting
    family: odd-dice
    ages: [15, 18]
    difficulty: 2
    topics: [probability, counting]
    let:
      b: 4
      c: 1
      s: 6 + b + c
    vary:
      b: 2..5
      c: 1..b - 1
    keep:
      - s != 12
    text: >
      Tu lances un de ces dés à six faces, pris au hasard. Il montre une étoile.

      Quelle est la probabilité que ce soit le dé A, en fraction ?
    figure:
      kind: row
      shape: die
      items:
        - {label: A, caption: 6 faces à étoile}
        - {label: B, caption: "{b} faces à étoile"}
        - {label: C, caption: "{c} {c|face|faces} à étoile"}
    answer: 6/11
    reward: {intelligence: 1, strength: 1}
    hint: >
      Les 18 faces avaient toutes la même chance de sortir.
    explanation: >
      Les 18 faces avaient la même chance de sortir. Tu vois l'une des 6 + {b} + {c} = {s} faces à étoile, et 6
      d'entre elles sont sur le dé A. La probabilité est {answer:fraction}.
    proof:
      # Each starred face is as likely as any other.
      unknowns: {dé: 1..3, face: 1..6}
      given:
        - face <= if(dé = 1, 6, if(dé = 2, b, c))
      total: (dé = 1) / (6 + b + c)

  - number: 432
    level: 4
    title: Toujours plus haut
    picture: 🎲
    strand: counting
    family: odd-dice
    ages: [15, 18]
    difficulty: 2
    topics: [probability, counting]
    let:
      n: 8
      m: n - 1
      l: n - 2
      tous: n^3
      variés: n * m * l
      bons: variés / 6
    vary:
      n: [4, 6, 8, 10, 12]
    text: >
      Tu lances trois fois un dé équilibré à {n} faces, numérotées de 1 à {n}. Tu gagnes si le deuxième nombre
      dépasse le premier, et si le troisième dépasse le deuxième.

      Quelle est ta probabilité de gagner, en fraction ?
    answer: 7/64
    reward: {intelligence: 2}
    hint: >
      Trois nombres différents peuvent sortir dans combien d'ordres ?
    explanation: >
      Sur {tous} tirages, {n} × {m} × {l} = {variés} donnent trois nombres différents. Un seul ordre sur 6 est
      croissant, ce qui laisse {bons} tirages gagnants sur {tous}, soit {answer:fraction}.
    proof:
      unknowns: {a: 1..n, b: 1..n, c: 1..n}
      given:
        - a < b < c
      total: 1 / n^3
