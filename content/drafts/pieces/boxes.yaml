# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 12030
    level: 1
    title: Le ruban caché
    picture: 🎀
    strand: geometry
    family: boxes
    ages: [8, 9]
    difficulty: 2
    topics: [length, solids]
    let: {c: 6, long: 8 * c}
    vary: {c: 3..10}
    text: >
      Deux rubans font chacun un tour complet de ce cube. Ensemble, ils mesurent {long} cm.

      Quelle est la hauteur du cube ?
    figure:
      kind: drawing
      height: 28
      points:
        A: [0, 0]
        B: [6, 0]
        C: [6, 6]
        D: [0, 6]
        E: [3, 8.4]
        F: [9, 8.4]
        G: [9, 2.4]
        H: [2.6, 0]
        I: [3.4, 0]
        J: [3.4, 6]
        K: [6.4, 8.4]
        L: [5.6, 8.4]
        M: [2.6, 6]
        N: [1.25, 7]
        O: [7.25, 7]
        P: [7.25, 1]
        Q: [7.75, 1.4]
        R: [7.75, 7.4]
        S: [1.75, 7.4]
      polygons: [A B C D, D C F E, B G F C, {points: H I J K L M, shaded: true}, {points: N O P Q R S, shaded: true}]
      lengths: [{points: A D, label: "?"}]
      description: Un cube. Deux rubans se croisent au milieu du dessus et descendent le long des faces.
    answer: 6
    unit: cm
    reward: {strength: 1}
    hint: Suis un seul ruban, même là où tu ne le vois pas.
    explanation: >
      Chaque ruban traverse 4 faces, dont le dessus et le dessous. Les deux rubans font donc 8 traversées, toutes aussi
      longues que la hauteur du cube. Elle mesure {long} ÷ 8 = {answer} cm.
    proof:
      unknowns: {côté: positive, premier: positive, second: positive}
      given: [premier = 4 * côté, second = 4 * côté, premier + second = long]
      find: côté

  - number: 12044
    level: 1
    title: Le coffret à dés
    picture: 🎲
    strand: geometry
    family: boxes
    ages: [10, 11]
    difficulty: 1
    topics: [solids, multiples]
    let: {a: 7, b: 4, c: 5, x: floor(a / 2), y: floor(b / 2), z: floor(c / 2)}
    vary: {a: 7..13 step 2, b: 4..7, c: 5..7}
    keep: [b mod 2 + c mod 2 >= 1]
    text: >
      On range bien droit des dés de 2 cm de côté dans cette boîte. Elle doit fermer.

      Combien de dés y entrent, au maximum ?
    figure:
      kind: drawing
      height: 26
      points:
        A: [0, 0]
        B: [a, 0]
        C: [a, c]
        D: [0, c]
        E: [0.5 * b, c + 0.4 * b]
        F: [a + 0.5 * b, c + 0.4 * b]
        G: [a + 0.5 * b, 0.4 * b]
      polygons: [A B C D, {points: D C F E, shaded: true}, B G F C]
      segments: [{points: A B, label: "{a} cm"}, {points: B G, label: "{b} cm"}, {points: A D, label: "{c} cm"}]
      description: Une boîte de {a} cm de long, {b} cm de profondeur et {c} cm de haut.
    answer: 12
    unit: dés
    reward: {strength: 1}
    hint: Un dé ne se coupe pas. Combien en tient-il dans la longueur ?
    explanation: >
      Il tient {x} dés en longueur, {y} en profondeur et {z} en hauteur. La place qui reste est trop mince pour un dé. Il
      en entre {x} × {y} × {z} = {answer}.
    proof:
      unknowns: {i: 0..20, j: 0..20, k: 0..20}
      given: [2 * i <= a, 2 * j <= b, 2 * k <= c]
      maximum: i * j * k

  - number: 12069
    level: 3
    title: L'étui de la baguette
    picture: 🪄
    strand: geometry
    family: boxes
    ages: [14, 16]
    difficulty: 2
    topics: [solids, length]
    let:
      lot: 1
      m: 1
      a: 'shuffle(put("6 5 0", 1, 3, m), lot)'
      x: "cell(a, 1, 1)"
      y: "cell(a, 1, 2)"
      z: "cell(a, 1, 3)"
      b: '"7 3 1"'
      c: '"5 4 4"'
      d: '"6 4 3"'
      m2: m * m
      somme: 61 + m2
    vary: {lot: 1..9999, m: 1..2}
    text: >
      Ces boîtes ont un couvercle. Les mesures sont en décimètres.

      Quelle boîte peut contenir la plus longue baguette très fine ?
    kind: choice
    choices:
      - kind: drawing
        height: 22
        value: a
        description: Une boîte de {x} sur {y} sur {z}.
        points:
          A: [0, 0]
          B: [x, 0]
          C: [x, z]
          D: [0, z]
          E: [0.5 * y, z + 0.4 * y]
          F: [x + 0.5 * y, z + 0.4 * y]
          G: [x + 0.5 * y, 0.4 * y]
        polygons: [A B C D, {points: D C F E, shaded: true}, B G F C]
        segments: [{points: A B, label: "{x}"}, {points: B G, label: "{y}"}, {points: A D, label: "{z}"}]
      - kind: drawing
        height: 22
        value: b
        description: Une boîte de 7 sur 3 sur 1.
        points:
          A: [0, 0]
          B: [7, 0]
          C: [7, 1]
          D: [0, 1]
          E: [0.5 * 3, 1 + 0.4 * 3]
          F: [7 + 0.5 * 3, 1 + 0.4 * 3]
          G: [7 + 0.5 * 3, 0.4 * 3]
        polygons: [A B C D, {points: D C F E, shaded: true}, B G F C]
        segments: [{points: A B, label: "7"}, {points: B G, label: "3"}, {points: A D, label: "1"}]
      - kind: drawing
        height: 22
        value: c
        description: Une boîte de 5 sur 4 sur 4.
        points:
          A: [0, 0]
          B: [5, 0]
          C: [5, 4]
          D: [0, 4]
          E: [0.5 * 4, 4 + 0.4 * 4]
          F: [5 + 0.5 * 4, 4 + 0.4 * 4]
          G: [5 + 0.5 * 4, 0.4 * 4]
        polygons: [A B C D, {points: D C F E, shaded: true}, B G F C]
        segments: [{points: A B, label: "5"}, {points: B G, label: "4"}, {points: A D, label: "4"}]
      - kind: drawing
        height: 22
        value: d
        description: Une boîte de 6 sur 4 sur 3.
        points:
          A: [0, 0]
          B: [6, 0]
          C: [6, 3]
          D: [0, 3]
          E: [0.5 * 4, 3 + 0.4 * 4]
          F: [6 + 0.5 * 4, 3 + 0.4 * 4]
          G: [6 + 0.5 * 4, 0.4 * 4]
        polygons: [A B C D, {points: D C F E, shaded: true}, B G F C]
        segments: [{points: A B, label: "6"}, {points: B G, label: "4"}, {points: A D, label: "3"}]
    answer: A
    reward: {strength: 1}
    hint: Place la baguette d'un coin au coin opposé. Il suffit de comparer les carrés des longueurs.
    explanation: >
      Avec Pythagore deux fois, le carré de la grande diagonale est la somme des carrés des trois dimensions. Pour
      {answer}, 36 + 25 + {m2} = {somme}. Les autres donnent 57, 59 et 61, même la plus grosse et la plus longue.
    proof:
      unknowns: {carré: 1..200}
      given:
        - carré = cell(choice, 1, 1)^2 + cell(choice, 1, 2)^2 + cell(choice, 1, 3)^2
        - carré >= cell(a, 1, 1)^2 + cell(a, 1, 2)^2 + cell(a, 1, 3)^2
        - carré >= cell(b, 1, 1)^2 + cell(b, 1, 2)^2 + cell(b, 1, 3)^2
        - carré >= cell(c, 1, 1)^2 + cell(c, 1, 2)^2 + cell(c, 1, 3)^2
        - carré >= cell(d, 1, 1)^2 + cell(d, 1, 2)^2 + cell(d, 1, 3)^2
      find: choice
      firm: [carré]
