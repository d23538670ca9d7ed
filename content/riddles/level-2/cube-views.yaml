# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2335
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
      - {kind: dice, dice: [{top: "{f3}", left: "{f6}", right: "{f1}"}]}
      - {kind: dice, dice: [{top: "{f1}", left: "{f2}", right: "{f3}"}]}
    answer: D
    reward: {intelligence: 3, strength: 1}
    hint: >
      Deux dés montrent les mêmes faces. Dans quel sens tournent-elles autour de leur sommet commun ?
    explanation: >
      Le {f3} et le {f6} sont opposés, et ne se voient pas ensemble. Autour de leur sommet, {f1}, {f2} et {f3} tournent
      dans le sens inverse des aiguilles d'une montre ; avec le {f5} à la place du {f2}, le sens change. Seul le dé
      {answer} convient.
    proof: {given: ["can_show(cube_of(figure), choice)"], find: choice}

  - number: 2417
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
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: >
      Deux suites de nombres sont possibles. Pour chacune, quelles faces seraient opposées ?
    explanation: >
      La suite commence à {n} ou à {autre}. Si c'était à {autre}, les faces {a} et {b} seraient opposées, or on les voit
      ensemble. Elle va donc de {n} à {dernier}. Deux faces opposées font {n} + {dernier} = {paire}, et les trois paires
      3 × {paire} = {answer}.
    proof:
      unknowns: {x: 1..40, y: 1..40, z: 1..40}
      given:
        - a + x = b + y
        - a + x = c + z
        - distinct(a, b, c, x, y, z)
        - max(a, b, c, x, y, z) - min(a, b, c, x, y, z) = 5
      find: a + b + c + x + y + z
