# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 202
    level: 2
    title: La somme secrète
    picture: 🔮
    strand: arithmetic
    family: magic-square
    ages: [12, 13]
    difficulty: 2
    topics: [addition, algebra]
    let:
      centre: 12
      u: 3
      v: 5
      haut: centre - u - v
      coin: centre + v
      gauche: centre - u + v
      paire: haut + coin
    vary:
      centre: 9..20
      u: 1..6
      v: 1..7
    keep:
      - distinct(u, v, 2 * u) and u != 2 * v
      - centre > u + v
    text: >
      Dans ce carré magique, lignes, colonnes et diagonales ont toutes la même somme.

      Quel nombre va en bas à gauche ?
    figure:
      kind: grid
      cells: |
        .         {haut}  {coin}
        {gauche}  .       .
        ?         .       .
    answer: 7
    reward: {strength: 1, agility: 2}
    hint: La ligne du haut et la colonne de gauche ont une case en commun. As-tu besoin de la connaître ?
    explanation: >
      La ligne du haut et la colonne de gauche ont la même somme et partagent une case.
      Leurs deux autres cases font donc le même total : {haut} + {coin} = {paire}.
      Le nombre caché est {answer}, car {gauche} + {answer} = {paire} aussi.
    proof:
      # a b c / d e f / g h i
      unknowns: {a: real, e: real, f: real, g: real, h: real, i: real, s: real}
      given:
        - a + haut + coin = gauche + e + f = g + h + i = s
        - a + gauche + g = haut + e + h = coin + f + i = s
        - a + e + i = coin + e + g = s
      find: g

  - number: 224
    level: 2
    title: Le lutin faussaire
    picture: 🧝
    strand: arithmetic
    family: magic-square
    ages: [12, 13]
    difficulty: 2
    topics: [addition, algebra]
    let:
      centre: 9
      u: 3
      v: 4
      ajout: 3
      # The changed cell, from 1 to 9 in reading order.
      case: 6
      a: centre + u + ajout * (case = 1)
      b: centre - u - v + ajout * (case = 2)
      c: centre + v + ajout * (case = 3)
      d: centre - u + v + ajout * (case = 4)
      e: centre + ajout * (case = 5)
      f: centre + u - v + ajout * (case = 6)
      g: centre - v + ajout * (case = 7)
      h: centre + u + v + ajout * (case = 8)
      i: centre - u + ajout * (case = 9)
      faux: >
        if(case = 1, a, if(case = 2, b, if(case = 3, c, if(case = 4, d, if(case = 5, e,
        if(case = 6, f, if(case = 7, g, if(case = 8, h, i))))))))
      nom_ligne: if(case <= 3, "du haut", if(case <= 6, "du milieu", "du bas"))
      nom_colonne: if(case mod 3 = 1, "de gauche", if(case mod 3 = 2, "du milieu", "de droite"))
      bonne: 3 * centre
      fausse: bonne + ajout
    vary:
      centre: 8..15
      u: 1..5
      v: 1..6
      ajout: 2..5
      case: 1..9
    keep:
      - distinct(u, v, 2 * u) and u != 2 * v
      - centre > u + v
      - distinct(a, b, c, d, e, f, g, h, i)
    text: >
      Les lignes et les colonnes avaient toutes la même somme. Mais un lutin a changé un seul nombre !

      Quel était ce nombre, avant ?
    figure:
      kind: grid
      cells: |
        {a} {b} {c}
        {d} {e} {f}
        {g} {h} {i}
    answer: 8
    reward: {intelligence: 2}
    hint: Un seul nombre faux dérange à la fois une ligne et une colonne.
    explanation: >
      Toutes les sommes font {bonne}, sauf celles de la ligne {nom_ligne} et de la colonne {nom_colonne},
      qui font {fausse}. Le faux nombre est à leur croisement : c'est {faux}, trop grand de {ajout}.
      Avec {answer} à sa place, on retrouve {bonne} partout.
    proof:
      unknowns: {ligne: 1..3, colonne: 1..3, correction: -99..99, s: 0..300}
      given:
        - a + b + c + if(ligne = 1, correction, 0) = s
        - d + e + f + if(ligne = 2, correction, 0) = s
        - g + h + i + if(ligne = 3, correction, 0) = s
        - a + d + g + if(colonne = 1, correction, 0) = s
        - b + e + h + if(colonne = 2, correction, 0) = s
        - c + f + i + if(colonne = 3, correction, 0) = s
        - correction != 0
      find: >
        correction + if(ligne = 1, if(colonne = 1, a, if(colonne = 2, b, c)),
        if(ligne = 2, if(colonne = 1, d, if(colonne = 2, e, f)),
        if(colonne = 1, g, if(colonne = 2, h, i))))

  - number: 242
    level: 2
    title: Le coffret à saphirs
    picture: 💎
    strand: arithmetic
    family: magic-square
    ages: [12, 13]
    difficulty: 2
    topics: [addition, algebra]
    let:
      centre: 11
      u: 3
      v: 5
      saphirs: 9 * centre
      a: centre + u
      b: centre - u - v
      i: centre - u
      somme: saphirs / 3
    vary:
      centre: 9..16
      u: 1..5
      v: 1..6
    keep:
      - distinct(u, v, 2 * u) and u != 2 * v
      - centre > u + v
    text: >
      Ces neuf cases ont {saphirs} saphirs en tout. Lignes, colonnes et diagonales ont la même somme.

      Combien de saphirs y a-t-il dans la case du bas, au milieu ?
    figure:
      kind: grid
      cells: |
        {a}  {b}  .
        .    .    .
        .    ?    {i}
    answer: 19
    unit: saphirs
    reward: {intelligence: 2}
    hint: À elles trois, les lignes contiennent tous les saphirs.
    explanation: >
      Les trois lignes se partagent les {saphirs} saphirs : chaque somme vaut donc {somme}.
      La diagonale donne la case du centre : {somme} - {a} - {i} = {centre}.
      Dans la colonne du milieu, il manque {answer} saphirs, car {b} + {centre} + {answer} = {somme}.
    proof:
      # a b c / d e f / g h i
      unknowns: {c: real, d: real, e: real, f: real, g: real, h: real, s: real}
      given:
        - a + b + c + d + e + f + g + h + i = saphirs
        - a + b + c = d + e + f = g + h + i = s
        - a + d + g = b + e + h = c + f + i = s
        - a + e + i = c + e + g = s
      find: h
