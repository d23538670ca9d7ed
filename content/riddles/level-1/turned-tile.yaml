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
      Imagine ta main pleine de peinture. Regarde ta paume, puis sa trace. Où est le pouce ?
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
      intrus: turn(mirror(t0), q)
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
      Pars de la case noire, et fais le tour du carreau, toujours dans le même sens.
    explanation: >
      Pars de la case noire, et tourne comme les aiguilles d'une montre. Les cases viennent toujours dans le même ordre,
      sauf sur le dessin {answer} : c'est le reflet du carreau dans un miroir.
    proof:
      given:
        - same_shape(choice, intrus) + same_shape(choice, t0) + same_shape(choice, t1) + same_shape(choice, t2)
          + same_shape(choice, t3) = 1
      find: choice
