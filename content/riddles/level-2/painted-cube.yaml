# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 203
    level: 2
    title: Un coup de pinceau
    picture: 🖌️
    strand: geometry
    family: painted-cube
    ages: [12, 13]
    difficulty: 2
    topics: [solids, counting]
    let:
      côté: 5
      milieu: côté - 2
    vary:
      côté: 4..6
    text: >
      On peint les six faces de ce cube. Combien de petits cubes ont exactement deux faces peintes ?
    figure:
      kind: cubes
      block: [côté, côté, côté]
      painted: true
    answer: 36
    unit: cubes
    reward: {intelligence: 1, strength: 1}
    hint: Où se trouve un petit cube qui a deux faces peintes ? Attention aux coins !
    explanation: >
      Les cubes à deux faces peintes sont sur les arêtes, mais pas aux coins, qui en ont trois.
      Il y en a {côté} - 2 = {milieu} par arête. Un cube a 12 arêtes : 12 × {milieu} = {answer}.
    proof:
      unknowns: {x: 1..côté, y: 1..côté, z: 1..côté}
      given:
        - (x = 1) + (x = côté) + (y = 1) + (y = côté) + (z = 1) + (z = côté) = 2
      count: [x, y, z]

  - number: 233
    level: 2
    title: Le gâteau de la reine
    picture: 🎂
    strand: geometry
    family: painted-cube
    ages: [12, 13]
    difficulty: 2
    topics: [solids, counting]
    let:
      longueur: 6
      largeur: 4
      hauteur: 3
      long: longueur - 2
      large: largeur - 2
      haut: hauteur - 1
    vary:
      longueur: 5..7
      largeur: 4..5
      hauteur: 3..4
    keep:
      - longueur > largeur
    text: >
      Ce gâteau est nappé de chocolat sur le dessus et les quatre côtés. On le coupe en cubes.

      Combien sont sans chocolat ?
    figure:
      kind: cubes
      block: [longueur, largeur, hauteur]
      painted: true
      description: Un gâteau de {longueur} cubes de long, {largeur} de large et {hauteur} de haut.
    answer: 16
    unit: cubes
    reward: {intelligence: 2}
    hint: Retire toutes les tranches qui ont du chocolat. Quel bloc reste-t-il ?
    explanation: >
      Retire une tranche sur chacun des quatre côtés, puis la couche du dessus, mais garde celle du dessous.
      Il reste un bloc de {long} cubes de long, {large} de large et {haut} de haut :
      {long} × {large} × {haut} = {answer} cubes.
    proof:
      unknowns: {x: 1..longueur, y: 1..largeur, z: 1..hauteur}
      given:
        - not (z = hauteur or x = 1 or x = longueur or y = 1 or y = largeur)
      count: [x, y, z]

  - number: 248
    level: 2
    title: Le cube de glace
    picture: 🦣
    strand: geometry
    family: painted-cube
    ages: [12, 13]
    difficulty: 3
    topics: [solids, counting]
    let:
      centre: 4
      par_face: centre * centre
      une_face: 6 * par_face
      arête: centre + 2
    vary:
      centre: 3..7
    text: >
      Mastoc des Glaces empile des glaçons cubiques identiques pour former un grand cube plein.
      Il peint les six faces de ce cube en bleu, puis le démolit.
      Il trouve alors {une_face} glaçons qui ont exactement une face bleue.

      Combien de glaçons a-t-il en tout ?
    answer: 216
    unit: glaçons
    reward: {intelligence: 3, strength: 1}
    hint: Regarde une seule face du grand cube. Quelle forme y dessinent les glaçons à une face bleue ?
    explanation: >
      Chaque face porte {une_face} ÷ 6 = {par_face} de ces glaçons, en un carré de {centre} sur {centre}.
      Avec la bordure qui entoure ce carré, la face mesure {arête} glaçons sur {arête}.
      Le grand cube en contient {arête} × {arête} × {arête} = {answer}.
    proof:
      # Larger and larger cubes are taken apart, one vertical pile (x, y) at a time. Each ice cube of a pile has a blue
      # face for each wall that the pile touches; the top one and the bottom one have one more.
      start: {côté: 2, x: 1, y: 1, trouvés: 0, glaçons: 0}
      moves:
        - if: y <= côté
          set:
            trouvés: >
              trouvés + (côté - 2) * ((x = 1) + (x = côté) + (y = 1) + (y = côté) = 1)
              + 2 * ((x = 1) + (x = côté) + (y = 1) + (y = côté) + 1 = 1)
            glaçons: glaçons + côté
            x: x mod côté + 1
            y: y + (x = côté)
        - if: y > côté and trouvés < une_face
          set: {côté: côté + 1, x: 1, y: 1, trouvés: 0, glaçons: 0}
      until: y > côté and trouvés = une_face
      find: glaçons
