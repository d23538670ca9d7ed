# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1221
    level: 1
    title: Les nombres déguisés
    picture: 🗝️
    strand: logic
    family: secret-symbols
    ages: [8, 9]
    difficulty: 3
    topics: [place-value, logic, algorithms]
    let:
      lot: 9871
      chiffres: shuffle("1 2 3 4 5 6 7 8 9", lot)
      a: cell(chiffres, 1, 1)
      b: cell(chiffres, 1, 2)
      c: cell(chiffres, 1, 3)
      d: cell(chiffres, 1, 4)
      dessins: shuffle("⭐ 🌙 🍄 🔑 🐟 🌵", lot + 1)
      sa: cell(dessins, 1, 1)
      sb: cell(dessins, 1, 2)
      sc: cell(dessins, 1, 3)
      sd: cell(dessins, 1, 4)
      x: 10 * a + b
      y: 10 * b + c
      z: 10 * c + d
      n1: min(x, y, z)
      n3: max(x, y, z)
      n2: x + y + z - n1 - n3
    vary: {lot: 1..9999}
    keep:
      - y != n1
    text: >
      Chaque dessin cache un chiffre. Ces étiquettes portent {n1}, {n2} et {n3}, mais on les a mélangées.

      Quel nombre s'écrit {sd}{sb}{sa} ?
    figure: {kind: grid, cells: "{sb} {sc} _ {sa} {sb} _ {sc} {sd}"}
    answer: 935
    reward: {intelligence: 1, agility: 2}
    hint: Un seul nombre a ses deux chiffres présents dans les autres. Lequel ?
    explanation: >
      Seul {y} partage ses deux chiffres avec les autres nombres : c'est {sb}{sc}. Alors {sa}{sb} est {x}, et {sc}{sd}
      est {z}. Le nombre cherché est {answer}.
    proof:
      unknowns: {p: 0..9, q: 0..9, r: 0..9, s: 0..9}
      given:
        - 10 * p + q = n1 or 10 * p + q = n2 or 10 * p + q = n3
        - 10 * q + r = n1 or 10 * q + r = n2 or 10 * q + r = n3
        - 10 * r + s = n1 or 10 * r + s = n2 or 10 * r + s = n3
        - distinct(10 * p + q, 10 * q + r, 10 * r + s)
      firm: [p, q, r, s]
      find: 100 * s + 10 * q + p

  - number: 1313
    level: 1
    title: Le mot du pirate
    picture: 📜
    strand: logic
    family: secret-symbols
    ages: [8, 9]
    difficulty: 1
    topics: [algorithms, patterns]
    let:
      lot: 7200
      mots: >-
        "B A N A N E | A N A N A S | B O N B O N | T O M A T E | B A L L O N | C E R I S E | T O R T U E | P A P A Y E |
        C H A C A L"
      rangs: shuffle("1 2 3 4 5 6 7 8 9", lot)
      dessins: shuffle("⭐ 🌙 🍄 🔑 🐟 🌵", lot + 1)
      mot: part(mots, cell(rangs, 1, 1), 1, 1, 6)
      piège_1: part(mots, cell(rangs, 1, 2), 1, 1, 6)
      piège_2: part(mots, cell(rangs, 1, 3), 1, 1, 6)
      piège_3: part(mots, cell(rangs, 1, 4), 1, 1, 6)
      rang: cell(rangs, 1, 1)
      répétitions: >-
        if(rang = 1, "le A aux places 2 et 4, et le N aux places 3 et 5",
        if(rang = 2, "le A aux places 1, 3 et 5, et le N aux places 2 et 4",
        if(rang = 3, "les trois premières lettres, qui reviennent à la fin",
        if(rang = 4, "le T aux places 1 et 5",
        if(rang = 5, "le L aux places 3 et 4",
        if(rang = 6, "le E aux places 2 et 6",
        if(rang = 7, "le T aux places 1 et 4",
        if(rang = 8, "le P aux places 1 et 3, et le A aux places 2 et 4",
        "le C aux places 1 et 4, et le A aux places 3 et 5"))))))))
      s1: cell(dessins, 1, column_of(mot, cell(mot, 1, 1)))
      s2: cell(dessins, 1, column_of(mot, cell(mot, 1, 2)))
      s3: cell(dessins, 1, column_of(mot, cell(mot, 1, 3)))
      s4: cell(dessins, 1, column_of(mot, cell(mot, 1, 4)))
      s5: cell(dessins, 1, column_of(mot, cell(mot, 1, 5)))
      s6: cell(dessins, 1, column_of(mot, cell(mot, 1, 6)))
    vary: {lot: 1..9999}
    text: >
      Dans ce code, chaque lettre a son propre dessin, toujours le même.

      Quel mot le pirate a-t-il écrit ?
    figure: {kind: grid, cells: "{s1} {s2} {s3} {s4} {s5} {s6}", height: 12}
    kind: choice
    choices: ["{mot}", "{piège_2}", "{piège_1}", "{piège_3}"]
    answer: A
    reward: {strength: 1}
    hint: Regarde à quelles places un même dessin revient.
    explanation: >
      Inutile de connaître le code : les lettres doivent se répéter aux mêmes places que les dessins. Seul {mot}
      convient, avec {répétitions}.
    proof:
      # Each letter first appears at the same place as its drawing.
      given:
        - column_of(choice, cell(choice, 1, 2)) = column_of(figure, cell(figure, 1, 2))
        - column_of(choice, cell(choice, 1, 3)) = column_of(figure, cell(figure, 1, 3))
        - column_of(choice, cell(choice, 1, 4)) = column_of(figure, cell(figure, 1, 4))
        - column_of(choice, cell(choice, 1, 5)) = column_of(figure, cell(figure, 1, 5))
        - column_of(choice, cell(choice, 1, 6)) = column_of(figure, cell(figure, 1, 6))
      find: choice

  - number: 1743
    level: 1
    title: Trois pages du grimoire
    picture: 📖
    strand: logic
    family: secret-symbols
    ages: [10, 11]
    difficulty: 2
    topics: [place-value, logic]
    let:
      lot: 68
      dessins: shuffle("⭐ 🌙 🍄 🔑 🐟 🌵", lot)
      s1: cell(dessins, 1, 1)
      s9: cell(dessins, 1, 2)
      s2: cell(dessins, 1, 3)
      s0: cell(dessins, 1, 4)
      ordre: shuffle("1 2 3 4", lot + 1)
      i: cell(ordre, 1, 1)
      j: cell(ordre, 1, 2)
      k: cell(ordre, 1, 3)
      l: cell(ordre, 1, 4)
      di: cell(dessins, 1, i)
      dj: cell(dessins, 1, j)
      dk: cell(dessins, 1, k)
      dl: cell(dessins, 1, l)
    vary: {lot: 1..9999}
    keep:
      - i != 4
    text: >
      Chaque dessin cache un chiffre différent. De haut en bas, chaque nombre vaut un de plus que le précédent.

      Quel nombre s'écrit {di}{dj}{dk}{dl} ?
    figure:
      kind: grid
      cells: "{s1} {s9} {s9} | {s2} {s0} {s0} | {s2} {s0} {s1}"
      walls: [{from: [0, 1], to: [3, 1]}, {from: [0, 2], to: [3, 2]}]
      height: 24
    answer: 1029
    reward: {strength: 2}
    hint: Quand on ajoute un, à quel moment tous les chiffres changent-ils ?
    explanation: >
      Les centaines changent : le premier nombre finit par 99, le deuxième par 00 et le troisième par 01. Donc {s1} vaut
      1, et les nombres sont 199, 200 et 201. On lit {answer}.
    proof:
      unknowns: {p: 0..9, q: 0..9, r: 0..9, s: 0..9}
      given:
        - distinct(p, q, r, s)
        - 100 * p + 11 * q + 1 = 100 * r + 11 * s
        - 100 * r + 11 * s + 1 = 100 * r + 10 * s + p
      firm: [p, q, r, s]
      find: >-
        1000 * if(i = 1, p, if(i = 2, q, if(i = 3, r, s))) + 100 * if(j = 1, p, if(j = 2, q, if(j = 3, r, s))) + 10 *
        if(k = 1, p, if(k = 2, q, if(k = 3, r, s))) + 1 * if(l = 1, p, if(l = 2, q, if(l = 3, r, s)))
