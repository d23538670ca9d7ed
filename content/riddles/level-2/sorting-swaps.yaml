# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2229
    level: 2
    title: Le mélange du magicien
    picture: 🃏
    strand: patterns
    family: sorting-swaps
    ages: [12, 13]
    difficulty: 2
    topics: [algorithms, multiples, patterns]
    let:
      lot: 4472
      k: 5
      reste: 5
      n: 6 * k + reste
      tours: 6 * k
      m0: shuffle("1 2 3 4 5", lot)
      m1: beside(beside(part(m0, 1, 2, 1, 2), part(m0, 1, 1, 1, 1)), mirror(part(m0, 1, 4, 1, 2)))
      m2: beside(beside(part(m1, 1, 2, 1, 2), part(m1, 1, 1, 1, 1)), mirror(part(m1, 1, 4, 1, 2)))
      m3: beside(beside(part(m2, 1, 2, 1, 2), part(m2, 1, 1, 1, 1)), mirror(part(m2, 1, 4, 1, 2)))
      m4: beside(beside(part(m3, 1, 2, 1, 2), part(m3, 1, 1, 1, 1)), mirror(part(m3, 1, 4, 1, 2)))
      m5: beside(beside(part(m4, 1, 2, 1, 2), part(m4, 1, 1, 1, 1)), mirror(part(m4, 1, 4, 1, 2)))
      dessin: above(m0, m1)
    vary: {lot: 1..9999, k: 5..15, reste: 2..5}
    text: >
      Le magicien déplace toujours les cartes de la même façon, selon leur place. Voici son premier mélange.

      Quel est l'ordre après {n} mélanges en tout ?
    figure: {kind: grid, cells: "{dessin}", left: avant après, height: 16}
    kind: choice
    choices: ["{m2}", "{m3}", "{m4}", "{m0}", "{m5}"]
    answer: E
    reward: {intelligence: 2}
    hint: "Suis les trois cartes de gauche, puis les deux de droite : quand reviennent-elles ?"
    explanation: >
      Les trois cartes de gauche reviennent tous les 3 mélanges, les deux autres tous les 2. Après {tours} mélanges,
      tout est donc comme au départ. Il en reste {reste} à faire : c'est l'ordre {answer}.
    proof:
      start:
        p1: cell(m0, 1, 1)
        p2: cell(m0, 1, 2)
        p3: cell(m0, 1, 3)
        p4: cell(m0, 1, 4)
        p5: cell(m0, 1, 5)
        fois: 0
      moves:
        - {set: {p1: p2, p2: p3, p3: p1, p4: p5, p5: p4, fois: fois + 1}}
      until: fois = n
      find: beside(beside(beside(beside(p1, p2), p3), p4), p5)

  - number: 2342
    level: 2
    title: Saute-grenouille
    picture: 🐸
    strand: logic
    family: sorting-swaps
    ages: [12, 13]
    difficulty: 1
    topics: [algorithms, multiples]
    let:
      lot: 789
      départ: shuffle("1 2 3 4 5 6", lot)
      a: cell(départ, 1, 1)
      b: cell(départ, 1, 2)
      c: cell(départ, 1, 3)
      d: cell(départ, 1, 4)
      e: cell(départ, 1, 5)
      f: cell(départ, 1, 6)
      impairs: beside(beside(a, c), e)
      pairs: beside(beside(b, d), f)
      bonne: deal(deal("x y x y x y", "x", shuffle(impairs, lot + 1)), "y", shuffle(pairs, lot + 2))
      piège_1: mirror(départ)
      piège_2: shuffle(départ, lot + 3)
      piège_3: shuffle(départ, lot + 4)
    vary: {lot: 1..9999}
    keep:
      - differences(bonne, départ) >= 5
    text: >
      À chaque coup, on échange deux cartes séparées par exactement une autre carte. On joue autant de coups qu'on veut.

      Quel ordre peut-on obtenir ?
    figure: {kind: row, shape: card, items: "{départ}", height: 13}
    kind: choice
    choices: ["{bonne}", "{piège_1}", "{piège_2}", "{piège_3}"]
    answer: A
    reward: {agility: 1}
    hint: Quelles places la première carte peut-elle visiter ?
    explanation: >
      Une carte se déplace toujours de deux places. Les cartes {a}, {c} et {e} restent donc aux 1re, 3e et 5e places,
      dans l'ordre qu'on veut, et les autres entre elles. Seul l'ordre {bonne} convient.
    proof:
      start: {ordre: figure}
      moves:
        - {set: {ordre: "put(put(ordre, 1, 1, cell(ordre, 1, 3)), 1, 3, cell(ordre, 1, 1))"}}
        - {set: {ordre: "put(put(ordre, 1, 2, cell(ordre, 1, 4)), 1, 4, cell(ordre, 1, 2))"}}
        - {set: {ordre: "put(put(ordre, 1, 3, cell(ordre, 1, 5)), 1, 5, cell(ordre, 1, 3))"}}
        - {set: {ordre: "put(put(ordre, 1, 4, cell(ordre, 1, 6)), 1, 6, cell(ordre, 1, 4))"}}
      until: ordre = bonne or ordre = piège_1 or ordre = piège_2 or ordre = piège_3
      find: ordre
