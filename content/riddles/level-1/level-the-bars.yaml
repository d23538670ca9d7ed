# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1314
    level: 1
    title: Le partage des crêpes
    picture: 🥞
    strand: arithmetic
    family: level-the-bars
    ages: [8, 10]
    difficulty: 2
    topics: [data, multiplication]
    let: {u: 2, x: 1, y: 2, étages: x + y, a: 9 - x, b: 9 - y, ogre: 9 + étages, bas: "min(a, b) - 1.5", p: x * u, q: y * u}
    vary: {u: [2, 3, 4, 5, 10], x: 1..2, y: 1..2}
    keep: [x + y <= 3]
    text: >
      Le dessin est déchiré. Entre deux lignes, il y a {u} crêpes.

      Combien l'ogre doit-il en donner aux enfants, pour que tous en aient autant ?
    figure: {kind: chart, values: [a, ogre, b], names: [Ali, Ogre, Jade], step: 1, numbers: false, torn_below: bas, height: 35}
    answer: 6
    unit: crêpes
    reward: {intelligence: 1, strength: 1}
    hint: Le bas est le même pour tous. Déplace les étages du haut, un par un.
    explanation: >
      La partie déchirée est la même pour tous : elle ne change rien. Quand l'ogre donne {x} {x|étage|étages} à Ali
      et {y} à Jade, les trois barres sont à la même hauteur. Il donne donc {p} + {q} = {answer} crêpes.
    proof:
      unknowns: {caché: positive, pour_ali: positive, pour_jade: positive}
      given:
        - caché + u * cell(figure, 1, 1) + pour_ali = caché + u * cell(figure, 1, 2) - pour_ali - pour_jade
        - caché + u * cell(figure, 1, 3) + pour_jade = caché + u * cell(figure, 1, 2) - pour_ali - pour_jade
      find: pour_ali + pour_jade
