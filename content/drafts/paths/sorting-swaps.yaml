# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13004
    level: 1
    title: Les noires à gauche
    picture: 📿
    strand: logic
    family: sorting-swaps
    ages: [8, 9]
    difficulty: 1
    topics: [algorithms, logic]
    let:
      lot: 3048
      n: 7
      k: 2
      reste: 15 - n
      rangée: beside(scatter(blank(1, n), "##", n - k, lot), scatter(blank(1, reste), "##", k, lot + 1))
      but: beside(replace(blank(1, n), ".", "##"), blank(1, reste))
    vary: {lot: 1..9999, n: 6..8, k: 2..n - 1}
    text: >
      Inès veut toutes les perles noires à gauche. À chaque coup, elle échange deux perles, même éloignées.

      Combien de coups faut-il, au minimum ?
    figure: {kind: row, shape: bead, items: "{rangée}"}
    answer: 2
    unit: coups
    reward: {strength: 1}
    hint: Où seront les noires à la fin ? Certaines y sont déjà.
    explanation: >
      Les {n} noires doivent prendre les {n} premières places. Il y a {answer} blanches à ces places : on échange
      chacune avec une noire mal placée.
    proof:
      # The black beads inside and outside the places that they must fill. Any other swap changes neither number.
      start: {dedans: 'cells(part(rangée, 1, 1, 1, n), "##")', dehors: 'cells(part(rangée, 1, n + 1, 1, reste), "##")'}
      moves:
        - {if: dehors > 0, set: {dedans: dedans + 1, dehors: dehors - 1}}
        - {if: dedans > 0, set: {dedans: dedans - 1, dehors: dehors + 1}}
      until: dehors = 0
      firm: [dedans, dehors]
      minimum: cost

  - number: 13022
    level: 1
    title: Les cochons pressés
    picture: 🐷
    strand: logic
    family: sorting-swaps
    ages: [8, 10]
    difficulty: 3
    topics: [algorithms, counting]
    let:
      lot: 6013
      file: replace(scatter(blank(1, 8), "🐷", 3, lot), ".", "🐔")
      rangs: deal(file, "🐷", "1 2 3")
      p1: column_of(rangs, 1)
      d1: p1 - 1
      p2: column_of(rangs, 2)
      d2: p2 - 2
      p3: column_of(rangs, 3)
      d3: p3 - 3
    vary: {lot: 1..9999}
    keep:
      - d1 >= 1 and d3 > d1
    text: >
      Les trois cochons veulent être tout à gauche. À chaque coup, deux voisins échangent leurs places.

      Combien de coups faut-il, au minimum ?
    figure: {kind: row, items: "{file}"}
    answer: 11
    unit: coups
    reward: {strength: 1}
    hint: Combien de poules chaque cochon doit-il dépasser ?
    explanation: >
      Chaque cochon doit dépasser toutes les poules à sa gauche, une par coup. Échanger deux cochons ne sert à rien. Il
      faut {d1} + {d2} + {d3} = {answer} coups.
    proof:
      start: {a: p1, b: p2, c: p3}
      moves:
        - {if: a > 1, set: {a: a - 1}}
        - {if: b > a + 1, set: {b: b - 1}}
        - {if: c > b + 1, set: {c: c - 1}}
        - {if: a + 1 < b, set: {a: a + 1}}
        - {if: b + 1 < c, set: {b: b + 1}}
        - {if: c < 8, set: {c: c + 1}}
      until: a = 1 and b = 2 and c = 3
      firm: [a, b, c]
      minimum: cost

  - number: 13038
    level: 1
    title: Les neuf grimoires
    picture: 📚
    strand: logic
    family: sorting-swaps
    ages: [10, 11]
    difficulty: 3
    topics: [algorithms, logic]
    let:
      lot: 9249
      k: 6
      tomes: '"1 2 3 4 5 6 7 8 9"'
      suivant: k + 1
      rangée: deal(deal(scatter(blank(1, 9), "x", k, lot), "x", tomes), ".", shuffle(part(tomes, 1, k + 1, 1, 9 - k), lot))
    vary: {lot: 1..9999, k: 2..7}
    keep:
      - column_of(rangée, k + 1) < column_of(rangée, k)
    text: >
      À chaque coup, le mage retire un livre et le replace tout à droite. Il veut l'ordre de 1 à 9, de gauche à droite.

      Combien de coups faut-il, au minimum ?
    figure: {kind: row, shape: card, items: "{rangée}"}
    answer: 3
    unit: coups
    reward: {strength: 1}
    hint: Cherche plutôt les livres qu'il n'a pas besoin de toucher.
    explanation: >
      Les livres 1 à {k} sont déjà dans le bon ordre entre eux : il n'y touche pas. Le {suivant} est avant le {k} : il
      faut le déplacer, puis tous les suivants, dans l'ordre. Cela fait 9 - {k} = {answer} coups.
    proof:
      # Whether each book is moved. One that stays ends on the left of all that are moved, and keeps its order with the
      # others.
      unknowns: {b1: 0..1, b2: 0..1, b3: 0..1, b4: 0..1, b5: 0..1, b6: 0..1, b7: 0..1, b8: 0..1, b9: 0..1}
      given:
        - b2 = 1 or (b1 = 0 and column_of(figure, 1) < column_of(figure, 2))
        - b3 = 1 or (b2 = 0 and column_of(figure, 2) < column_of(figure, 3))
        - b4 = 1 or (b3 = 0 and column_of(figure, 3) < column_of(figure, 4))
        - b5 = 1 or (b4 = 0 and column_of(figure, 4) < column_of(figure, 5))
        - b6 = 1 or (b5 = 0 and column_of(figure, 5) < column_of(figure, 6))
        - b7 = 1 or (b6 = 0 and column_of(figure, 6) < column_of(figure, 7))
        - b8 = 1 or (b7 = 0 and column_of(figure, 7) < column_of(figure, 8))
        - b9 = 1 or (b8 = 0 and column_of(figure, 8) < column_of(figure, 9))
      firm: [b1, b2, b3, b4, b5, b6, b7, b8, b9]
      minimum: b1 + b2 + b3 + b4 + b5 + b6 + b7 + b8 + b9

  - number: 13058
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
    reward: {strength: 1}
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

  - number: 13059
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
    choices: ["{m2}", "{m3}", "{m4}", "{m5}", "{m0}"]
    answer: D
    reward: {strength: 1}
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
