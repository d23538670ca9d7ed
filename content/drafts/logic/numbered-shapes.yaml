# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14055
    level: 2
    title: Le temple aux nombres
    picture: 🛕
    strand: patterns
    family: numbered-shapes
    ages: [12, 13]
    difficulty: 2
    topics: [patterns, powers]
    let: {ligne: 10, recul: 3, fin: ligne^2, n: fin - recul, suivante: (ligne + 1)^2, sous_fin: suivante - 1}
    vary: {ligne: 8..14, recul: 2..5}
    text: >
      On continue ce triangle de nombres vers le bas.

      Quel nombre sera juste au-dessous de {n} ?
    figure:
      kind: grid
      height: 28
      cells: |
        _  _  _  1  _  _  _
        _  _  2  3  4  _  _
        _  5  6  7  8  9  _
        10 11 12 13 14 15 16
    answer: 117
    reward: {strength: 1}
    hint: Observe le dernier nombre de chaque ligne.
    explanation: >
      Les lignes finissent par des carrés : celle de {n} par {fin}, la suivante par {suivante}. Sous {fin}, il y a donc
      {sous_fin}. On recule de {recul} cases : {answer}.
    proof:
      start: {nombre: 1, rangée: 1, x: 0, repère: 99}
      moves:
        - set:
            nombre: nombre + 1
            rangée: rangée + (x = rangée - 1)
            x: if(x = rangée - 1, -rangée, x + 1)
            repère: if(nombre = n, x, repère)
      until: x = repère
      find: nombre

  - number: 14070
    level: 3
    title: La spirale de l'escargot
    picture: 🌀
    strand: patterns
    family: numbered-shapes
    ages: [14, 16]
    difficulty: 2
    topics: [patterns, powers]
    let: {k: 10, côté: 2 * k + 1, coin: côté^2}
    vary: {k: 6..12}
    text: >
      On continue cette spirale.

      Quel nombre sera {k} cases plus bas que la case coloriée, dans la même colonne ?
    figure:
      kind: grid
      height: 33
      cells: |
        17 16 15 14 13
        18  5  4  3 12
        19  6 #1  2 11
        20  7  8  9 10
        21 22 23 24 25
    answer: 431
    reward: {strength: 1}
    hint: Observe le nombre qui termine chaque tour, en bas à droite.
    explanation: >
      Chaque tour complète un carré. Le {k:ordinal} finit en bas à droite d'un carré de côté {côté}, par {côté}² = {coin}.
      On recule de {k} cases : {answer}.
    proof:
      start: {nombre: 1, x: 0, y: 0}
      moves:
        - if: y <= -abs(x)
          set: {nombre: nombre + 1, x: x + 1}
        - if: x > abs(y)
          set: {nombre: nombre + 1, y: y + 1}
        - if: y > 0 and -y < x <= y
          set: {nombre: nombre + 1, x: x - 1}
        - if: x < 0 and x < y <= -x
          set: {nombre: nombre + 1, y: y - 1}
      until: x = 0 and y = -k
      find: nombre
