# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1324
    level: 1
    title: Les perles d'Inès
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
    vary: {lot: 1..9999, n: 6..8, k: 2..n - 2}
    keep:
      - column_of(rangée, "##") - 1 != k and column_of(mirror(rangée), ".") - 1 != k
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

  - number: 1729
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
    reward: {intelligence: 2, agility: 2}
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
