# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 206
    level: 2
    title: Le fil de l'araignée
    picture: 🕷️
    strand: geometry
    family: staircase-perimeter
    ages: [12, 13]
    difficulty: 1
    topics: [length, shapes]
    let:
      largeur: 17
      hauteur: 9
    vary:
      largeur: 13..24
      hauteur: 7..13
    keep:
      - 1.6 * hauteur <= largeur <= 2.2 * hauteur
    text: >
      Tante Tricotoile tend un fil sur tout le contour de cette figure. Tous les angles sont droits.

      Quelle est la longueur du fil ?
    figure:
      kind: drawing
      points:
        A: [0, 0]
        B: [largeur, 0]
        C: [largeur, hauteur]
        D: [0.8 * largeur, hauteur]
        E: [0.8 * largeur, 0.7 * hauteur]
        F: [0.45 * largeur, 0.7 * hauteur]
        G: [0.45 * largeur, 0.52 * hauteur]
        H: [0.28 * largeur, 0.52 * hauteur]
        I: [0.28 * largeur, 0.22 * hauteur]
        J: [0, 0.22 * hauteur]
      polygons:
        - {points: A B C D E F G H I J, shaded: true}
      lengths:
        - {points: A B, label: "{largeur} cm"}
        - {points: B C, label: "{hauteur} cm"}
      description: >
        Un escalier de quatre marches inégales, vu de côté.
        Sa base mesure {largeur} cm et sa hauteur totale {hauteur} cm.
    answer: 52
    unit: cm
    reward: {strength: 1}
    hint: Mets bout à bout tous les dessus de marches. Quelle longueur obtiens-tu ?
    explanation: >
      Bout à bout, les dessus des marches mesurent {largeur} cm, comme la base, et leurs côtés verticaux {hauteur} cm.
      Le fil est donc aussi long que le tour d'un rectangle :
      {largeur} + {hauteur} + {largeur} + {hauteur} = {answer} cm.
    proof:
      # The treads x and the risers y, of any sizes.
      unknowns:
        {x1: positive, x2: positive, x3: positive, x4: positive, y1: positive, y2: positive, y3: positive, y4: positive}
      given:
        - x1 + x2 + x3 + x4 = largeur
        - y1 + y2 + y3 + y4 = hauteur
      find: largeur + hauteur + x4 + y4 + x3 + y3 + x2 + y2 + x1 + y1

  - number: 220
    level: 2
    title: L'escalier de mosaïque
    picture: 🎨
    strand: geometry
    family: staircase-perimeter
    ages: [12, 13]
    difficulty: 3
    topics: [length, patterns]
    let:
      étages: 10
      tour: 4 * étages
    vary:
      étages: 8..14
    text: >
      Avec des carreaux de 1 cm de côté, Elias continue cette suite d'escaliers. Il s'arrête à celui qui a
      {tour} cm de périmètre.

      Combien de carreaux celui-là contient-il ?
    figure:
      kind: grid
      grids:
        - cells: |
            _ #
            # #
        - cells: |
            _ _ #
            _ # #
            # # #
        - cells: |
            _ _ _ #
            _ _ # #
            _ # # #
            # # # #
      description: >
        Trois escaliers faits de colonnes de carrés. Le premier a des colonnes de 1 et 2 carrés ;
        le deuxième, de 1, 2 et 3 carrés ; le troisième, de 1, 2, 3 et 4 carrés.
    answer: 55
    unit: carreaux
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: Pousse les marches vers l'extérieur. Quelle figure simple a le même périmètre ?
    explanation: >
      En poussant les marches vers l'extérieur, on obtient un grand carré de même périmètre.
      Son côté mesure {tour} ÷ 4 = {étages} cm : l'escalier a donc {étages} colonnes.
      Il contient 1 + 2 + 3 + … + {étages} = {answer} carreaux.
    proof:
      # A new column brings four sides for each square; each contact between two squares hides two.
      start: {colonnes: 1, carrés: 1, périmètre: 4 * 1}
      moves:
        - if: colonnes < tour
          set:
            colonnes: colonnes + 1
            carrés: carrés + colonnes + 1
            périmètre: périmètre + 4 * (colonnes + 1) - 2 * colonnes - 2 * colonnes
      until: périmètre = tour
      find: carrés

  - number: 244
    level: 2
    title: Le tour des remparts
    picture: 🏰
    strand: geometry
    family: staircase-perimeter
    ages: [12, 13]
    difficulty: 2
    topics: [length, shapes]
    let:
      largeur: 40
      hauteur: 22
      creux: 9
      rectangle: 2 * (largeur + hauteur)
    vary:
      largeur: 34..50 step 2
      hauteur: 18..28
      creux: 7..12
    keep:
      - 1.7 * hauteur <= largeur <= 2 * hauteur
      - 0.36 * hauteur <= creux <= 0.44 * hauteur
    text: >
      Voici un château de face. Tous ses angles sont droits, et ses deux tours sont aussi hautes l'une que l'autre.

      Quel est son périmètre ?
    figure:
      kind: drawing
      points:
        A: [0, 0]
        B: [largeur, 0]
        C: [largeur, 0.45 * hauteur]
        D: [0.85 * largeur, 0.45 * hauteur]
        E: [0.85 * largeur, hauteur]
        F: [0.68 * largeur, hauteur]
        G: [0.68 * largeur, hauteur - creux]
        H: [0.16 * largeur, hauteur - creux]
        I: [0.16 * largeur, hauteur]
        J: [0, hauteur]
      polygons:
        - {points: A B C D E F G H I J, shaded: true}
      lengths:
        - {points: H I, label: "{creux} m"}
        - {points: A B, label: "{largeur} m"}
        - {points: A J, label: "{hauteur} m"}
      description: >
        Un rectangle de {largeur} m sur {hauteur} m, dont on a retiré un coin rectangulaire.
        Au milieu du côté du haut s'enfonce une cour rectangulaire, profonde de {creux} m.
    answer: 142
    unit: m
    reward: {strength: 1, agility: 1}
    hint: Pousse les murs vers l'extérieur pour former un rectangle. Lesquels sont en trop ?
    explanation: >
      Pousse vers l'extérieur le fond du creux et les deux murs du coin : tu formes un rectangle de {rectangle} m de tour.
      Il reste en plus les deux murs de {creux} m.
      Le périmètre est {rectangle} + {creux} + {creux} = {answer} m.
    proof:
      # The walls that bear no length: x across, from left to right, and y down the right side.
      unknowns: {x1: positive, x2: positive, x3: positive, x4: positive, y1: positive, y2: positive, y3: positive}
      given:
        - x1 + x2 + x3 + x4 = largeur
        - y1 = creux
        - creux - y1 + y2 + y3 = hauteur
      find: hauteur + x1 + creux + x2 + y1 + x3 + y2 + x4 + y3 + largeur
