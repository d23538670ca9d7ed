# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1303
    level: 1
    title: Le tampon du roi
    picture: 👑
    strand: geometry
    family: turned-tile
    ages: [8, 10]
    difficulty: 3
    topics: [symmetry, space]
    let:
      lot: 8995
      q: 1
      forme: shape(6, 3, 3, lot)
      bonne: turn(mirror(forme), q)
      t1: turn(forme, 1)
      t2: turn(forme, 2)
      t3: turn(forme, 3)
    vary: {lot: 1..9999, q: 1..3}
    keep: [axes(forme) = 0, "rows(trim(forme)) = 3", "columns(trim(forme)) = 3"]
    text: >
      Voici le dessous d'un tampon. Le roi le tourne comme il veut, puis l'appuie sur une feuille.

      Quelle trace peut-il obtenir ?
    figure: {kind: grid, cells: "{forme}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{t1}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{t3}"}
      - {kind: grid, cells: "{t2}"}
    answer: B
    reward: {intelligence: 2, strength: 1}
    hint: >
      Un tampon imprime à l'envers, comme un miroir. Compare les traces entre elles.
    explanation: >
      Un tampon imprime son dessin retourné, comme dans un miroir. Trois traces sont seulement le dessin tourné : elles
      sont impossibles. Seule la trace {answer} est retournée.
    proof: {given: ["same_shape(choice, mirror(figure))"], find: choice}

  - number: 1430
    level: 1
    title: Le carreau intrus
    picture: 🔍
    strand: geometry
    family: turned-tile
    ages: [8, 9]
    difficulty: 1
    topics: [symmetry, space]
    let:
      lot: 6527
      q: 1
      t0: 'shuffle("## # | () .", lot)'
      t1: turn(t0, 1)
      t2: turn(t0, 2)
      t3: turn(t0, 3)
      intrus: turn(above(mirror(part(t0, 1, 1, 1, 2)), part(t0, 2, 1, 1, 2)), q)
    vary: {lot: 1..9999, q: 0..3}
    text: >
      Quatre dessins montrent le même carreau, que l'on fait tourner sur la table.

      Quel dessin montre un autre carreau ?
    kind: choice
    choices:
      - {kind: grid, cells: "{t0}", height: 15}
      - {kind: grid, cells: "{t3}", height: 15}
      - {kind: grid, cells: "{t1}", height: 15}
      - {kind: grid, cells: "{t2}", height: 15}
      - {kind: grid, cells: "{intrus}", height: 15}
    answer: E
    reward: {strength: 1}
    hint: >
      Regarde la case noire. Qu'y a-t-il dans le coin opposé ?
    explanation: >
      Quand le carreau tourne, deux coins opposés restent opposés. En face du coin noir, il y a toujours la même case,
      sauf sur le dessin {answer}.
    proof:
      given:
        - same_shape(choice, intrus) + same_shape(choice, t0) + same_shape(choice, t1) + same_shape(choice, t2)
          + same_shape(choice, t3) = 1
      find: choice

  - number: 1525
    level: 1
    title: Le tour de la magicienne
    picture: 🎩
    strand: geometry
    family: turned-tile
    ages: [8, 11]
    difficulty: 2
    topics: [symmetry, shapes]
    let:
      lot: 6527
      h1: scatter(blank(2, 3), "##", 3, lot)
      h2: scatter(blank(2, 3), "##", 3, lot + 1)
      côté: scatter(blank(4, 1), "##", 2, lot + 2)
      h3: scatter(blank(2, 3), "##", 3, lot + 3)
      bonne: above(h1, turn(h1, 2))
      reflet: above(h2, flip(h2))
      papillon: beside(beside(côté, scatter(blank(4, 1), "##", 2, lot + 4)), côté)
      copie: above(h3, h3)
    vary: {lot: 1..9999}
    keep: [bonne != mirror(bonne)]
    text: >
      La magicienne fait pivoter une carte d'un demi-tour. Pourtant, rien ne semble avoir changé !

      Quelle est cette carte ?
    kind: choice
    choices:
      - {kind: grid, cells: "{reflet}", height: 17}
      - {kind: grid, cells: "{bonne}", height: 17}
      - {kind: grid, cells: "{papillon}", height: 17}
      - {kind: grid, cells: "{copie}", height: 17}
    answer: B
    reward: {intelligence: 1, strength: 1}
    hint: >
      Après un demi-tour, où arrive le coin en haut à gauche ?
    explanation: >
      Un demi-tour échange le haut et le bas, et aussi la gauche et la droite. Seule la carte {answer} reste pareille.
      Tourne ta feuille pour vérifier !
    proof: {given: ["turn(choice, 2) = choice"], find: choice}
