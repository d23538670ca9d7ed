# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1241
    level: 1
    title: Les traces de Gloups
    picture: 🐸
    strand: arithmetic
    family: equal-jumps
    ages: [8, 9]
    difficulty: 3
    topics: [multiples, multiplication]
    let: {n: 7, a: 5, i: 3, j: 2, b: a + i * n, c: b + j * n, p: b - a, q: c - b}
    vary: {n: 3..9, a: 2..13, i: 2..5, j: 2..5}
    keep:
      - a mod n != 0 and gcd(i, j) = 1 and c < 70
    text: >
      Sur une piste numérotée, Gloups fait des bonds tous égaux. Voici trois des cases qu'il touche.

      Quel est le plus long bond possible ?
    figure: {kind: row, shape: card, height: 16, items: [..., "{a}", ..., "{b}", ..., "{c}", ...]}
    answer: 7
    unit: cases
    reward: {strength: 1, agility: 2}
    hint: >
      Quelles distances Gloups a-t-il parcourues d'une trace à l'autre ?
    explanation: >
      D'une trace à l'autre, Gloups avance de {p} cases, puis de {q} cases. Ces deux nombres sont dans la table de son
      bond. La plus grande table qui convient est celle de {answer} : {i} bonds, puis {j} bonds.
    proof:
      unknowns: {bond: 1..c}
      given:
        - (b - a) mod bond = 0
        - (c - b) mod bond = 0
      maximum: bond

  - number: 1536
    level: 1
    title: Les deux bonds du criquet
    picture: 🦗
    strand: arithmetic
    family: equal-jumps
    ages: [10, 11]
    difficulty: 2
    topics: [decimals, multiples]
    let: {k: 6, m: 5, petits: 0.7 * k, but: petits + m, dixièmes: (7 * k) mod 10, dix: k + 10}
    vary: {k: [3, 4, 6, 7, 8, 9], m: 2..6}
    keep:
      - k != m
    text: >
      Un criquet avance par petits bonds de 0,7 m et par grands bonds de 1 m. Il parcourt exactement {but} m.

      Combien de bonds fait-il en tout ?
    answer: 11
    unit: bonds
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Quels bonds changent le chiffre des dixièmes ?
    explanation: >
      Seuls les petits bonds changent les dixièmes. Pour finir par {dixièmes}, il en faut {k}, soit {petits} m ({dix}
      iraient trop loin). Il reste {m} m, donc {m} grands bonds : {k} + {m} = {answer}.
    proof:
      unknowns: {courts: 0..99, longs: 0..99}
      given:
        - 0.7 * courts + 1 * longs = but
      find: courts + longs

  - number: 1745
    level: 1
    title: Le lapin et la grenouille
    picture: 🐰
    strand: patterns
    family: equal-jumps
    ages: [8, 10]
    difficulty: 1
    topics: [multiples, place-value]
    let:
      a: 3
      g: 11
      a2: a + 5
      a3: a + 10
      a4: a + 15
      g2: g + 2
      g3: g + 4
      g4: g + 6
      u: a mod 5
      v: u + 5
      fin: if((u + g) mod 2 = 0, u, v)
      parité: if(g mod 2 = 0, "pairs", "impairs")
      lot: 46
      bon: 10 * lot + fin
      p: 10 * (lot - 13) + (fin + 5) mod 10
      q: 10 * (lot + 8) + if(g mod 2 = 0, 0, 5)
      r: 10 * (lot - 21) + (fin + 5) mod 10
      s: 10 * (lot + 15) + (10 - fin)
    vary: {a: [1, 2, 3, 4, 6, 7, 8, 9], g: 3..12, lot: 35..80}
    keep:
      - a != g
    text: >
      Le lapin saute de 5 en 5, la grenouille de 2 en 2, très longtemps.

      Lequel de ces nombres touchent-ils tous les deux ?
    figure: {kind: table, headings: left, height: 15, cells: "🐰 {a} {a2} {a3} {a4} … | 🐸 {g} {g2} {g3} {g4} …"}
    kind: choice
    choices: ["{r}", "{p}", "{s}", "{q}", "{bon}"]
    answer: E
    reward: {strength: 1}
    hint: >
      Continue un peu, et regarde les chiffres des unités.
    explanation: >
      Les nombres du lapin finissent toujours par {u} ou par {v}. Ceux de la grenouille sont {parité}. Il faut donc un
      nombre qui finit par {fin} : c'est {bon}.
    proof:
      given:
        - choice >= a and (choice - a) mod 5 = 0
        - choice >= g and (choice - g) mod 2 = 0
      find: choice
