# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2241
    level: 2
    title: Le marché aux épices
    picture: 🌶️
    strand: fractions
    family: read-the-slope
    ages: [12, 13]
    difficulty: 2
    topics: [data, proportion]
    let:
      xs: '"20 33 40 56 66 80 100"'
      marché: 1
      ys: part("14 26 46 20 54 44 50 | 16 26 46 36 54 33 58 | 12 14 46 35 54 48 56", marché, 1, 1, 7)
      lot: 1
      noms: shuffle("1 2 3 4 5 6 7", lot)
      n1: cell(noms, 1, 1)
      n2: cell(noms, 1, 2)
      n3: cell(noms, 1, 3)
      n4: cell(noms, 1, 4)
      n5: cell(noms, 1, 5)
      n6: cell(noms, 1, 6)
      n7: cell(noms, 1, 7)
    vary: {marché: 1..3, lot: 1..9999}
    text: >
      Chaque point donne la masse et le prix d'un sac de poivre.

      Quel est le numéro du sac où le kilo de poivre coûte le moins cher ?
    figure:
      kind: drawing
      height: 38
      points:
        O: [0, 0]
        X: [108, 0]
        Y: [0, 60]
        A: ["cell(xs, 1, 1)", "cell(ys, 1, 1)"]
        B: ["cell(xs, 1, 2)", "cell(ys, 1, 2)"]
        C: ["cell(xs, 1, 3)", "cell(ys, 1, 3)"]
        D: ["cell(xs, 1, 4)", "cell(ys, 1, 4)"]
        E: ["cell(xs, 1, 5)", "cell(ys, 1, 5)"]
        F: ["cell(xs, 1, 6)", "cell(ys, 1, 6)"]
        G: ["cell(xs, 1, 7)", "cell(ys, 1, 7)"]
      segments: [Y O X]
      dots: A B C D E F G
      labels:
        - {at: [-4, -4], label: 0}
        - {at: [100, -6], label: masse}
        - {at: [-10, 56], label: prix}
        - {at: ["cell(xs, 1, 1)", "cell(ys, 1, 1) + 6"], label: "n°{n1}"}
        - {at: ["cell(xs, 1, 2)", "cell(ys, 1, 2) + 6"], label: "n°{n2}"}
        - {at: ["cell(xs, 1, 3)", "cell(ys, 1, 3) + 6"], label: "n°{n3}"}
        - {at: ["cell(xs, 1, 4)", "cell(ys, 1, 4) + 6"], label: "n°{n4}"}
        - {at: ["cell(xs, 1, 5)", "cell(ys, 1, 5) + 6"], label: "n°{n5}"}
        - {at: ["cell(xs, 1, 6)", "cell(ys, 1, 6) + 6"], label: "n°{n6}"}
        - {at: ["cell(xs, 1, 7)", "cell(ys, 1, 7) + 6"], label: "n°{n7}"}
      description: >
        Sept points, de gauche à droite : {n1}, {n2}, {n3}, {n4}, {n5}, {n6} et {n7}.
        Leurs masses sont comme {xs}, et leurs prix comme {ys}.
    answer: 6
    reward: {strength: 1, agility: 1}
    hint: Où seraient les sacs vendus au même prix le kilo qu'un sac donné ? Prends ta règle.
    explanation: >
      Les sacs au même prix le kilo sont alignés avec l'origine. Plus cette droite est basse, moins le kilo est cher.
      En faisant pivoter une règle autour de l'origine depuis le bas, on touche d'abord le sac {answer}.
    proof:
      unknowns: {i: 1..7}
      given:
        - >
          cell(ys, 1, i) / cell(xs, 1, i) = min(cell(ys, 1, 1) / cell(xs, 1, 1), cell(ys, 1, 2) / cell(xs, 1, 2),
          cell(ys, 1, 3) / cell(xs, 1, 3), cell(ys, 1, 4) / cell(xs, 1, 4), cell(ys, 1, 5) / cell(xs, 1, 5),
          cell(ys, 1, 6) / cell(xs, 1, 6), cell(ys, 1, 7) / cell(xs, 1, 7))
      firm: [i]
      find: cell(noms, 1, i)

  - number: 2440
    level: 2
    title: Le bassin du palais
    picture: ⛲
    strand: measure
    family: read-the-slope
    ages: [12, 13]
    difficulty: 2
    topics: [data, proportion, solids]
    let:
      a: 5
      b: 1
      c: 3
      étages: '"_ _ ~~ _ _ | _ ~~ ~~ ~~ _ | ~~ ~~ ~~ ~~ ~~"'
      bas: part(étages, (a + 1) / 2, 1, 1, 5)
      milieu: part(étages, (b + 1) / 2, 1, 1, 5)
      haut: part(étages, (c + 1) / 2, 1, 1, 5)
      bon: above(haut, above(milieu, bas))
      décalé: above(milieu, above(bas, haut))
      autre: above(bas, above(haut, milieu))
      inverse: above(part(étages, (7 - c) / 2, 1, 1, 5), above(part(étages, (7 - b) / 2, 1, 1, 5), part(étages, (7 - a) / 2,
        1, 1, 5)))
    vary: {a: [1, 3, 5], b: [1, 3, 5], c: [1, 3, 5]}
    keep: ["distinct(a, b, c)"]
    text: >
      Un robinet remplit régulièrement un bassin, qui mesure partout 1 m de l'avant à l'arrière. Voici la hauteur de
      l'eau. Quel est ce bassin, vu de face ?
    figure:
      kind: drawing
      height: 27
      points: {O: [0, 0], X: [10, 0], Y: [0, 3.9], A: [a, 1.2], B: [a + b, 2.4], C: [9, 3.6], P: [0, 1.2], Q: [0, 2.4],
        R: [0, 3.6]}
      segments: [Y O X, O A B C, {points: P A, dashed: true}, {points: Q B, dashed: true}, {points: R C, dashed: true}]
      dots: A B C
      labels: [{at: [9, -0.6], label: temps}, {at: [-1.6, 3.4], label: hauteur}]
      description: >
        La hauteur de l'eau au fil du temps. Elle monte d'un étage en {a} min, du deuxième en {b} min et du troisième en
        {c} min.
    kind: choice
    choices:
      - {kind: grid, cells: "{inverse}"}
      - {kind: grid, cells: "{autre}"}
      - {kind: grid, cells: "{décalé}"}
      - {kind: grid, cells: "{bon}"}
    answer: D
    reward: {intelligence: 1, agility: 2}
    hint: L'eau monte-t-elle plus vite là où le bassin est large, ou là où il est étroit ?
    explanation: >
      Plus un étage est large, plus il est long à remplir, et moins la courbe est raide.
      En partant du bas, les durées sont comme {a}, {b} et {c} : ce sont les largeurs du bassin {answer}.
    proof:
      unknowns: {débit: positive}
      given:
        - cells(part(choice, 3, 1, 1, 5), "~~") = débit * a
        - cells(part(choice, 2, 1, 1, 5), "~~") = débit * b
        - cells(part(choice, 1, 1, 1, 5), "~~") = débit * c
      find: choice
