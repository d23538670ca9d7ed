# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3240
    level: 3
    title: L'étui de la baguette
    picture: 🪄
    strand: geometry
    family: boxes
    ages: [14, 16]
    difficulty: 3
    topics: [solids, algebra]
    let:
      i: 1
      a: 'cell("2 1 2 1 2 3 4", 1, i)'
      b: 'cell("3 2 4 4 6 4 6", 1, i)'
      c: 'cell("6 2 4 8 9 12 12", 1, i)'
      somme: a + b + c
      arêtes: 4 * somme
      aire: 2 * (a * b + b * c + a * c)
      carré: somme^2
      reste: carré - aire
    vary: {i: 1..7}
    text: >
      Les arêtes de cette boîte mesurent {arêtes} cm en tout. Ses faces, des rectangles, ont une aire totale de {aire}
      cm².

      Combien mesure la baguette, qui joint deux sommets opposés ?
    figure:
      kind: drawing
      height: 20
      points: {A: [0, 0], B: [10, 0], C: [10, 4], D: [0, 4], E: [2, 6.4], F: [12, 6.4], G: [12, 2.4], H: [2, 2.4]}
      segments: [A B C D A, D E F G B, C F, {points: A H G, dashed: true}, {points: H E, dashed: true}, E B]
      dots: E B
      description: Une boîte, et une baguette qui la traverse d'un sommet au sommet opposé.
    answer: 7
    unit: cm
    reward: {strength: 1, agility: 2}
    hint: Inutile de trouver les trois dimensions. Développe le carré de leur somme.
    explanation: >
      Les dimensions ont pour somme a + b + c = {somme}. Son carré, {carré}, vaut a² + b² + c² plus l'aire des six faces.
      Par Pythagore, le carré de la baguette est a² + b² + c² = {carré} − {aire} = {reste}, donc elle mesure {answer} cm.
    proof:
      unknowns: {x: real, y: real, z: real, baguette: positive}
      given: [4 * (x + y + z) = arêtes, 2 * (x * y + y * z + x * z) = aire, baguette^2 = x^2 + y^2 + z^2]
      find: baguette
