# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2230
    level: 2
    title: La longue roulade
    picture: 🛤️
    strand: geometry
    family: rolling-die
    ages: [12, 13]
    difficulty: 1
    topics: [patterns, solids]
    let:
      lot: 6527
      n: 21
      dé: roll("1 2 3 6 5 4", shuffle("→ → ↓ ↑ ← ↓ → ↓", lot))
      a: cell(dé, 1, 4)
      tours: (n - 1) / 4
    vary: {lot: 1..9999, n: 13..41 step 4}
    text: >
      Sur un dé, deux faces opposées font toujours 7. Un dé roule tout droit sur {n} cases, et imprime sur chacune sa face
      du dessous.

      Quelle est la somme des {n} nombres imprimés ?
    figure: {kind: grid, cells: "{a} . . . … . ."}
    answer: 71
    reward: {strength: 1}
    hint: >
      Que valent ensemble deux cases séparées par une seule autre ? Et quatre cases de suite ?
    explanation: >
      Quatre cases de suite portent deux paires de faces opposées : elles font toujours 14. Après la première case, il y a
      {tours} groupes de quatre : {a} + {tours} × 14 = {answer}.
    proof:
      start: {cube: dé, case: 1, somme: a}
      moves: [{set: {cube: 'roll(cube, "→")', case: case + 1, somme: 'somme + cell(roll(cube, "→"), 1, 4)'}}]
      until: case = n and cell(cube, 1, 1) + cell(cube, 1, 4) = 7
      find: somme
