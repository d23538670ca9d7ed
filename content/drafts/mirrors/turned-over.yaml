# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11008
    level: 1
    title: Derrière la vitre
    picture: 🪟
    strand: geometry
    family: turned-over
    ages: [8, 9]
    difficulty: 1
    topics: [symmetry, space]
    let:
      lot: 6527
      dessin: scatter(scatter(scatter(blank(3, 3), "##", 2, lot), "#/", 1, lot), "#", 1, lot)
      bonne: mirror(dessin)
      triangle: replace(bonne, "\#", "#/")
      renversé: flip(dessin)
      tourné: turn(dessin, 2)
    vary: {lot: 1..9999}
    keep: ["differences(triangle, dessin) > 2"]
    text: >
      Ce dessin est peint sur une fenêtre. Tu sors pour le regarder de dehors.

      Que vois-tu ?
    figure: {kind: grid, cells: "{dessin}", height: 20}
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{triangle}"}
      - {kind: grid, cells: "{renversé}"}
      - {kind: grid, cells: "{tourné}"}
    answer: A
    reward: {strength: 1}
    hint: >
      De dehors, le haut reste en haut. Et la gauche ? Regarde bien le triangle.
    explanation: >
      De dehors, la gauche et la droite sont échangées, mais le haut reste en haut. Le triangle se retourne aussi : c'est
      le dessin {answer}.
    proof: {given: [choice = mirror(figure)], find: choice}

  - number: 11010
    level: 1
    title: La crêpe de verre
    picture: 🥞
    strand: geometry
    family: turned-over
    ages: [10, 11]
    difficulty: 1
    topics: [symmetry, multiples]
    let:
      lot: 8995
      a: 16
      b: 15
      dessin: scatter(scatter(blank(3, 3), "##", 2, lot), "#", 2, lot)
      gauche: mirror(dessin)
      bas: flip(dessin)
      deux: turn(dessin, 2)
      reste: if(a mod 2, if(b mod 2, "de chaque sorte", "vers la droite"), "vers le bas")
    vary: {lot: 1..9999, a: 11..20, b: 7..15}
    keep: [a mod 2 + b mod 2 > 0, a != b]
    text: >
      On retourne cette plaque de verre {a} fois vers la droite, comme une page, puis {b} fois vers le bas.

      Que voit-on à la fin ?
    figure: {kind: grid, cells: "{dessin}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{bas}"}
      - {kind: grid, cells: "{gauche}"}
      - {kind: grid, cells: "{deux}"}
      - {kind: grid, cells: "{dessin}"}
    answer: A
    reward: {strength: 1}
    hint: >
      Que voit-on après deux retournements dans le même sens ?
    explanation: >
      Deux retournements dans le même sens s'annulent. En les enlevant deux par deux, il reste seulement un retournement
      {reste} : on voit le dessin {answer}.
    proof:
      start: {plaque: dessin, n: 0}
      moves:
        - {if: n < a, set: {plaque: mirror(plaque), n: n + 1}}
        - {if: n >= a, set: {plaque: flip(plaque), n: n + 1}}
      until: n = a + b
      find: plaque

  - number: 11009
    level: 1
    title: Le miroir et l'étang
    picture: 🦢
    strand: geometry
    family: turned-over
    ages: [10, 11]
    difficulty: 2
    topics: [symmetry, space]
    let:
      lot: 6527
      vu: scatter(scatter(scatter(blank(3, 3), "##", 2, lot), "#/", 1, lot), "#", 1, lot)
      bonne: turn(vu, 2)
      vrai: mirror(vu)
      renversé: flip(vu)
      quart: turn(vu, 1)
    vary: {lot: 1..9999}
    text: >
      Voici un drapeau, vu dans un miroir placé à sa droite.

      Quel est le reflet du vrai drapeau dans l'étang, juste en dessous de lui ?
    figure: {kind: grid, cells: "{vu}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{vrai}"}
      - {kind: grid, cells: "{renversé}"}
      - {kind: grid, cells: "{quart}"}
    answer: A
    reward: {strength: 1}
    hint: >
      Le dessin n'est pas le vrai drapeau. Qu'échange le miroir ? Qu'échange l'étang ?
    explanation: >
      On échange la gauche et la droite pour retrouver le vrai drapeau, puis le haut et le bas pour l'étang. Cela revient
      à faire faire un demi-tour au dessin : c'est le reflet {answer}.
    proof:
      unknowns: {q: 0..3, m: 0..1}
      firm: [q, m]
      given:
        - mirror(turn(if(m, mirror(figure), figure), q)) = figure
        - choice = flip(turn(if(m, mirror(figure), figure), q))
      find: choice

  - number: 11011
    level: 2
    title: Le tic du vitrier
    picture: 🔁
    strand: geometry
    family: turned-over
    ages: [12, 13]
    difficulty: 2
    topics: [symmetry, patterns]
    let:
      lot: 6527
      n: 47
      dessin: scatter(scatter(blank(3, 3), "##", 2, lot), "#", 2, lot)
      bonne: mirror(turn(dessin, 1))
      autre: mirror(turn(dessin, 3))
      tourné: turn(dessin, 3)
      retourné: mirror(dessin)
    vary: {lot: 1..9999, n: 23..99 step 4}
    text: >
      À chaque éternuement, le vitrier tourne ce vitrail d'un quart de tour dans le sens des aiguilles d'une montre, puis
      le retourne comme une page.

      Que voit-il après {n} éternuements ?
    figure: {kind: grid, cells: "{dessin}", height: 16}
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{autre}"}
      - {kind: grid, cells: "{tourné}"}
      - {kind: grid, cells: "{retourné}"}
      - {kind: grid, cells: "{dessin}"}
    answer: A
    reward: {strength: 1}
    hint: >
      Suis un coin pendant deux éternuements, puis le coin voisin.
    explanation: >
      Après deux éternuements, tout est revenu à sa place. Comme {n} est impair, c'est comme s'il n'y en avait qu'un : un
      quart de tour, puis la gauche et la droite échangées. C'est le vitrail {answer}.
    proof:
      start: {vitrail: dessin, k: 0}
      moves: [{set: {vitrail: "mirror(turn(vitrail, 1))", k: k + 1}}]
      until: k = n
      find: vitrail

  - number: 11012
    level: 3
    title: Les deux sortilèges
    picture: 🪄
    strand: geometry
    family: turned-over
    ages: [14, 16]
    difficulty: 1
    topics: [symmetry, patterns]
    let:
      lot: 6527
      n: 33
      dessin: scatter(scatter(blank(3, 3), "##", 2, lot), "#", 2, lot)
      bonne: turn(dessin, n)
      suivant: turn(dessin, n + 1)
      précédent: turn(dessin, n + 3)
      opposé: turn(dessin, n + 2)
      retourné: mirror(dessin)
      reste: n mod 4
    vary: {lot: 1..9999, n: 21..51}
    keep: [reste > 0]
    text: >
      Un sortilège échange la gauche et la droite de ce blason, puis le retourne autour de la diagonale qui monte vers la
      droite.

      Que voit-on après {n} sortilèges ?
    figure: {kind: grid, cells: "{dessin}", height: 16}
    kind: choice
    choices:
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{suivant}"}
      - {kind: grid, cells: "{précédent}"}
      - {kind: grid, cells: "{opposé}"}
      - {kind: grid, cells: "{retourné}"}
    answer: A
    reward: {strength: 1}
    hint: >
      Suis les quatre coins pendant un sortilège. Quel mouvement simple ferait la même chose ?
    explanation: >
      Les deux symétries font ensemble un quart de tour. Quatre sortilèges ne changent donc rien, et {n} sortilèges
      reviennent à {reste} {reste|quart|quarts} de tour, dans le sens des aiguilles d'une montre : c'est le blason
      {answer}.
    proof:
      start: {blason: dessin, k: 0}
      moves: [{set: {blason: "turn(mirror(mirror(blason)), 1)", k: k + 1}}]
      until: k = n
      find: blason
