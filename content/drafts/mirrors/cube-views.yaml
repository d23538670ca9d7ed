# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 11068
    level: 1
    title: Le dé farceur
    picture: 🃏
    strand: geometry
    family: cube-views
    ages: [8, 9]
    difficulty: 3
    topics: [solids, logic]
    let:
      lot: 6527
      cube: shuffle("1 2 3 4 5 6", lot)
      f1: cell(cube, 1, 1)
      f2: cell(cube, 1, 2)
      f3: cell(cube, 1, 3)
      f4: cell(cube, 1, 4)
      f5: cell(cube, 1, 5)
      f6: cell(cube, 1, 6)
    vary: {lot: 1..9999}
    keep: [f1 + f4 != 7]
    text: >
      Ce dé porte de 1 à 6 points, placés au hasard. Le voici dans deux positions.

      Combien de points sont en face du {f1} ?
    figure:
      kind: dice
      height: 24
      dice: [{top: "{f2}", left: "{f3}", right: "{f1}"}, {top: "{f1}", left: "{f5}", right: "{f6}"}]
    answer: 1
    unit: point|points
    reward: {strength: 1}
    hint: >
      Cherche plutôt les faces qui ne peuvent pas être en face.
    explanation: >
      Le {f1} touche le {f2}, le {f3}, le {f5} et le {f6} : ce sont ses quatre voisins. En face de lui, il ne reste que le
      {answer}.
    proof:
      unknowns: {x: 1..6}
      firm: [x]
      given: [x != f1, "cells(figure, f1) = 2", "cells(figure, x) = 0"]
      find: x

  - number: 11069
    level: 1
    title: La photo truquée
    picture: 📷
    strand: geometry
    family: cube-views
    ages: [10, 11]
    difficulty: 2
    topics: [solids, space]
    let:
      lot: 6527
      patron: net("1 2 3 4 5 6", lot)
      cube: roll(cube_of(patron), shuffle("→ → ↓ ↑ ← ↓ → ↓", lot))
      f1: cell(cube, 1, 1)
      f2: cell(cube, 1, 2)
      f3: cell(cube, 1, 3)
      f4: cell(cube, 1, 4)
      f5: cell(cube, 1, 5)
      f6: cell(cube, 1, 6)
    vary: {lot: 1..9999}
    keep: [rows(patron) = 3]
    text: >
      Voici un dé déplié, avec le nombre de points de chaque face.

      Quelle photo du dé est impossible ?
    figure: {kind: grid, cells: "{patron}", height: 22}
    kind: choice
    choices:
      - {kind: dice, dice: [{top: "{f1}", left: "{f2}", right: "{f3}"}]}
      - {kind: dice, dice: [{top: "{f2}", left: "{f4}", right: "{f5}"}]}
      - {kind: dice, dice: [{top: "{f5}", left: "{f6}", right: "{f1}"}]}
      - {kind: dice, dice: [{top: "{f6}", left: "{f4}", right: "{f2}"}]}
    answer: B
    reward: {strength: 1}
    hint: >
      Quelles faces ne peut-on jamais voir en même temps ?
    explanation: >
      Une fois le dé replié, le {f2} et le {f5} sont des faces opposées. On ne peut jamais les voir ensemble : la photo {answer}
      est truquée.
    proof: {given: ["not can_show(cube_of(figure), choice)"], find: choice}

  - number: 11070
    level: 2
    title: Les faux jumeaux
    picture: 🕵️
    strand: geometry
    family: cube-views
    ages: [12, 14]
    difficulty: 3
    topics: [solids, space]
    let:
      lot: 6527
      patron: net("1 2 3 4 5 6", lot)
      cube: roll(cube_of(patron), shuffle("→ → ↓ ↑ ← ↓ → ↓", lot))
      f1: cell(cube, 1, 1)
      f2: cell(cube, 1, 2)
      f3: cell(cube, 1, 3)
      f4: cell(cube, 1, 4)
      f5: cell(cube, 1, 5)
      f6: cell(cube, 1, 6)
    vary: {lot: 1..9999}
    keep: [rows(patron) = 3]
    text: >
      Voici un dé déplié, avec le nombre de points de chaque face. On le replie, les points à l'extérieur.

      Quel dé peut-on obtenir ?
    figure: {kind: grid, cells: "{patron}", height: 24}
    kind: choice
    choices:
      - {kind: dice, dice: [{top: "{f2}", left: "{f1}", right: "{f3}"}]}
      - {kind: dice, dice: [{top: "{f1}", left: "{f5}", right: "{f3}"}]}
      - {kind: dice, dice: [{top: "{f1}", left: "{f2}", right: "{f3}"}]}
      - {kind: dice, dice: [{top: "{f3}", left: "{f6}", right: "{f1}"}]}
    answer: C
    reward: {strength: 1}
    hint: >
      Deux dés montrent les mêmes faces. Dans quel sens tournent-elles autour de leur sommet commun ?
    explanation: >
      Le {f3} et le {f6} sont opposés, et ne se voient pas ensemble. Autour de leur sommet, {f1}, {f2} et {f3} tournent
      dans le sens inverse des aiguilles d'une montre ; avec le {f5} à la place du {f2}, le sens change. Seul le dé
      {answer} convient.
    proof: {given: ["can_show(cube_of(figure), choice)"], find: choice}

  - number: 11071
    level: 2
    title: Le cube du devin
    picture: 🔮
    strand: geometry
    family: cube-views
    ages: [12, 14]
    difficulty: 3
    topics: [solids, logic, addition]
    let:
      n: 17
      sens: 0
      a: if(sens, n + 5, n)
      b: if(sens, n + 2, n + 3)
      c: if(sens, n + 1, n + 4)
      dernier: n + 5
      paire: 2 * n + 5
      autre: if(sens, n + 1, n - 1)
    vary: {n: 12..28, sens: 0..1}
    text: >
      Les faces de ce cube portent six nombres entiers qui se suivent. Deux faces opposées font toujours le même total.

      Quelle est la somme des six nombres ?
    figure: {kind: dice, dice: [{top: "{b}", left: "{a}", right: "{c}"}], height: 28}
    answer: 117
    reward: {strength: 1}
    hint: >
      Deux suites de nombres sont possibles. Pour chacune, quelles faces seraient opposées ?
    explanation: >
      La suite commence à {n} ou à {autre}. Si c'était à {autre}, les faces {a} et {b} seraient opposées, or on les voit
      ensemble. Elle va donc de {n} à {dernier} : 3 × {paire} = {answer}.
    proof:
      unknowns: {x: 1..40, y: 1..40, z: 1..40}
      given:
        - a + x = b + y
        - a + x = c + z
        - distinct(a, b, c, x, y, z)
        - max(a, b, c, x, y, z) - min(a, b, c, x, y, z) = 5
      find: a + b + c + x + y + z
