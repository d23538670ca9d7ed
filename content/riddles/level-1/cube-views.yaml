# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1419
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
      Un farceur a mélangé les faces 1 à 6 de ce dé. Le voici dans deux positions.

      Combien de points sont en face du {f1} ?
    figure:
      kind: dice
      height: 24
      dice: [{top: "{f2}", left: "{f3}", right: "{f1}"}, {top: "{f1}", left: "{f5}", right: "{f6}"}]
    answer: 1
    unit: point|points
    reward: {intelligence: 1, strength: 1, agility: 1}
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

  - number: 1503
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
    reward: {agility: 2}
    hint: >
      Quelles faces ne peut-on jamais voir en même temps ?
    explanation: >
      Une fois le dé replié, le {f2} et le {f5} sont des faces opposées. On ne peut jamais les voir ensemble : la photo {answer}
      est truquée.
    proof: {given: ["not can_show(cube_of(figure), choice)"], find: choice}
