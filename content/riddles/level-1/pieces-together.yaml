# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1225
    level: 1
    title: Les cartons du renard
    picture: 🦊
    strand: geometry
    family: pieces-together
    ages: [8, 10]
    difficulty: 1
    topics: [shapes, space]
    let:
      i: 1
      j: 0
      q: 0
      bonne: >
        if(i = 1, "# # # | # # # | # # #", if(i = 2, "# # # # | # # # #", turn("# # # | # # # | # # _", q)))
      a: 'turn("# # _ | # # # | _ # #", q)'
      b: 'turn(if(j, "# # # _ | # # # # | _ _ # #", "_ # # # | # # # # | # # _ _"), 2 * q)'
      c: 'turn(if(j, "_ # _ | # # # | # # #", "_ # # _ | # # # # | _ # # _"), 2 * q)'
    vary: {i: 1..3, j: 0..1, q: 0..3}
    text: >
      Le renard colle ces deux cartons. L'un cache une partie de l'autre.

      Quelle forme peut-il obtenir ?
    figure: {kind: grid, height: 9, cells: "# # # _ # # # | # # # _ # # #"}
    kind: choice
    choices:
      - {kind: grid, height: 14, cells: "{bonne}"}
      - {kind: grid, height: 14, cells: "{a}"}
      - {kind: grid, height: 14, cells: "{b}"}
      - {kind: grid, height: 14, cells: "{c}"}
    answer: A
    reward: {strength: 1}
    hint: Essaie de poser un carton entier sur chaque coin de la forme, sans qu'il dépasse.
    explanation: >
      Chaque case de la forme doit faire partie d'un rectangle de 2 cases sur 3. Dans {answer}, deux de ces rectangles
      couvrent tout. Dans les autres formes, un carton dépasserait ou une case resterait vide.
    proof:
      # Each card has its top left cell at (r, c), and is 2 or 3 rows high.
      unknowns: {r1: 1..2, c1: 1..3, h1: 2..3, r2: 1..2, c2: 1..3, h2: 2..3}
      firm: [r1, c1, h1, r2, c2, h2]
      given:
        - r1 + h1 <= rows(choice) + 1 and c1 + 4 - h1 <= columns(choice) and area(part(choice, r1, c1, h1, 5 - h1)) = 6
        - r2 + h2 <= rows(choice) + 1 and c2 + 4 - h2 <= columns(choice) and area(part(choice, r2, c2, h2, 5 - h2)) = 6
        - >
          12 > area(choice) = 12 - max(0, min(r1 + h1, r2 + h2) - max(r1, r2))
          * max(0, min(c1 + 5 - h1, c2 + 5 - h2) - max(c1, c2))
      find: choice

  - number: 1336
    level: 1
    title: Le carré de la couturière
    picture: ✂️
    strand: geometry
    family: pieces-together
    ages: [8, 10]
    difficulty: 3
    topics: [shapes, space]
    let:
      i: 1
      j: 0
      q: 0
      plein: 'replace(blank(3, 3), ".", "#")'
      modèle: >
        if(i = 1, "# _ _ _ _ | # # _ # _ | # # # # #",
        if(i = 2, "# _ _ _ _ | # _ _ # # | # # # # #", "# # # _ _ | # # # # # | # _ _ _ _"))
      bonne: "turn(if(j, mirror(modèle), modèle), q)"
      a: 'turn(if(j, "_ # # _ | # # # # | # # _ #", "_ # # _ | # # # # | # _ # #"), q)'
      b: 'turn(if(i = 2, "_ # # # | # # # _ | # _ # #", "# _ # _ | # # # # | _ # # #"), 2 * j)'
      c: 'turn(if(i = 1, "_ # _ # _ | # # # # # | _ # # _ _", "_ # # # _ | # # # # # | _ _ # _ _"), q + 2 * j)'
    vary: {i: 1..3, j: 0..1, q: [0, 2]}
    text: >
      Inès coupe un tissu en deux, tout droit, sur une ligne. Avec les deux morceaux, elle fait un carré.

      Quel tissu a-t-elle coupé ?
    kind: choice
    choices:
      - {kind: grid, height: 16, cells: "{a}"}
      - {kind: grid, height: 16, cells: "{bonne}"}
      - {kind: grid, height: 16, cells: "{b}"}
      - {kind: grid, height: 16, cells: "{c}"}
    answer: B
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Quelle sera la taille du carré ? Trace-le sur chaque tissu, et regarde ce qui dépasse.
    explanation: >
      Avec 9 cases, le carré a 3 cases de côté. Ce qui en dépasse doit boucher le creux, d'un seul morceau. Dans le tissu
      {answer}, on coupe les deux colonnes du bout le plus mince : ce morceau, déplacé ou tourné, complète l'autre.
    proof:
      # The cut runs between two columns of the cloth, upright or turned.
      unknowns: {sens: 0..1, k: 1..4}
      firm: [sens, k]
      given:
        - k < columns(turn(choice, sens))
        - >
          fills(plein, apart(part(turn(choice, sens), 1, 1, rows(turn(choice, sens)), k),
          part(turn(choice, sens), 1, k + 1, rows(turn(choice, sens)), columns(turn(choice, sens)) - k)))
      find: choice
