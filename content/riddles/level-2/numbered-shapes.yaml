# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2235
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
    reward: {strength: 1, agility: 2}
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
