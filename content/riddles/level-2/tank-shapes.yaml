# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2240
    level: 2
    title: Les quatre citernes
    picture: 🌧️
    strand: geometry
    family: tank-shapes
    ages: [12, 13]
    difficulty: 1
    topics: [solids, proportion]
    let:
      i: 1
      h: 3
      k: 1
      a: 'replace(blank(1 + i, 4 - i), ".", h)'
      b: 'replace(blank(if(k = 1, 1, 7), if(k = 1, 7, 1)), ".", 2)'
      c: 'replace(blank(3, 3), ".", 1)'
      d: 'replace(blank(2 * k, 6 - 2 * k), ".", 4)'
    vary: {i: 1..2, h: 1..4, k: 1..2}
    text: >
      Sur ces citernes vides, tous les carreaux sont identiques. On verse 10 L d'eau dans chacune, sans déborder.

      Où l'eau monte-t-elle le plus ?
    kind: choice
    choices:
      - {kind: cubes, height: 21, heights: "{b}"}
      - {kind: cubes, height: 21, heights: "{d}"}
      - {kind: cubes, height: 21, heights: "{c}"}
      - {kind: cubes, height: 21, heights: "{a}"}
    answer: D
    reward: {agility: 1}
    hint: La hauteur des parois ne compte pas. Sur quoi l'eau s'étale-t-elle ?
    explanation: >
      Plus le fond est petit, plus l'eau monte. Le fond de {answer} a 6 carreaux. Les autres en ont 7, 8 et 9, même celui
      de la citerne la plus étroite.
    proof:
      # The level is the water's volume over the area of the bottom.
      given:
        - 10 / (rows(choice) * columns(choice)) >= 10 / (rows(a) * columns(a))
        - 10 / (rows(choice) * columns(choice)) >= 10 / (rows(b) * columns(b))
        - 10 / (rows(choice) * columns(choice)) >= 10 / (rows(c) * columns(c))
        - 10 / (rows(choice) * columns(choice)) >= 10 / (rows(d) * columns(d))
      find: choice

  - number: 2347
    level: 2
    title: Le vase à trois étages
    picture: 🏺
    strand: geometry
    family: tank-shapes
    ages: [12, 13]
    difficulty: 2
    topics: [solids, data]
    let:
      lot: 1
      m: 3
      a: 'shuffle(put("1 0 7", 1, 2, m), lot)'
      x: "cell(a, 1, 1)"
      y: "cell(a, 1, 2)"
      z: "cell(a, 1, 3)"
      b: 'replace(replace(replace(a, 1, 0), 7, 1), 0, 7)'
      c: 'if(y = m, beside(beside(y, x), z), mirror(a))'
      d: 'if(y = m, beside(beside(x, z), y), mirror(b))'
      b1: "cell(b, 1, 1)"
      b2: "cell(b, 1, 2)"
      b3: "cell(b, 1, 3)"
      c1: "cell(c, 1, 1)"
      c2: "cell(c, 1, 2)"
      c3: "cell(c, 1, 3)"
      d1: "cell(d, 1, 1)"
      d2: "cell(d, 1, 2)"
      d3: "cell(d, 1, 3)"
    vary: {lot: 1..9999, m: [3, 4]}
    text: >
      Un robinet remplit ce vase à débit constant. Sur les courbes, le temps va de gauche à droite.

      Quelle courbe montre la hauteur de l'eau ?
    figure:
      kind: drawing
      height: 20
      points:
        A: [-x, 0]
        B: [x, 0]
        C: [x, 4]
        D: [y, 4]
        E: [y, 8]
        F: [z, 8]
        G: [z, 12]
        H: [-z, 12]
        I: [-z, 8]
        J: [-y, 8]
        K: [-y, 4]
        L: [-x, 4]
      segments: [H I J K L A B C D E F G]
      description: >
        Un vase vu de face, fait de trois étages de même hauteur. De bas en haut, leurs largeurs sont {x}, {y} et {z}.
    kind: choice
    choices:
      - kind: drawing
        value: c
        description: Une ligne monte de trois hauteurs égales, en des temps de {c1}, {c2} puis {c3}.
        points: {O: [0, 0], X: [13, 0], Y: [0, 13], A: [c1, 4], B: [c1 + c2, 8], C: [8 + m, 12]}
        segments: [{points: X O Y, dashed: true}, O A B C]
        dots: A B C
      - kind: drawing
        value: b
        description: Une ligne monte de trois hauteurs égales, en des temps de {b1}, {b2} puis {b3}.
        points: {O: [0, 0], X: [13, 0], Y: [0, 13], A: [b1, 4], B: [b1 + b2, 8], C: [8 + m, 12]}
        segments: [{points: X O Y, dashed: true}, O A B C]
        dots: A B C
      - kind: drawing
        value: a
        description: Une ligne monte de trois hauteurs égales, en des temps de {x}, {y} puis {z}.
        points: {O: [0, 0], X: [13, 0], Y: [0, 13], A: [x, 4], B: [x + y, 8], C: [8 + m, 12]}
        segments: [{points: X O Y, dashed: true}, O A B C]
        dots: A B C
      - kind: drawing
        value: d
        description: Une ligne monte de trois hauteurs égales, en des temps de {d1}, {d2} puis {d3}.
        points: {O: [0, 0], X: [13, 0], Y: [0, 13], A: [d1, 4], B: [d1 + d2, 8], C: [8 + m, 12]}
        segments: [{points: X O Y, dashed: true}, O A B C]
        dots: A B C
    answer: C
    reward: {strength: 1, agility: 1}
    hint: Dans quel étage l'eau monte-t-elle le plus vite ?
    explanation: >
      Plus un étage est étroit, plus l'eau y monte vite, et plus la courbe est raide. Le vase se remplit en commençant par
      le bas. Seule la courbe {answer} a ses trois pentes dans le bon ordre.
    proof:
      # A curve is the time that each storey takes to fill, from the lowest.
      given: ["x / cell(choice, 1, 1) = y / cell(choice, 1, 2) = z / cell(choice, 1, 3)"]
      find: choice
