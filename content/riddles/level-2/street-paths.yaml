# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 213
    level: 2
    title: La formule magique
    picture: 📜
    strand: counting
    family: street-paths
    ages: [12, 13]
    difficulty: 2
    topics: [counting, space]
    let:
      # The length of the word in the text and the figure: change them together.
      lettres: 5
    text: >
      Pars du M. À chaque pas, va sur la case juste à droite ou juste en dessous.

      Combien de chemins différents permettent de lire le mot MAGIE ?
    figure:
      kind: grid
      cells: |
        #M A G I E
        A  G I E _
        G  I E _ _
        I  E _ _ _
        E  _ _ _ _
    answer: 16
    unit: chemins
    reward: {strength: 1, agility: 1}
    hint: Combien de choix as-tu à chaque pas ?
    explanation: >
      À chaque pas, tu as deux choix, et les deux mènent à la bonne lettre : le nombre de chemins double.
      Il y en a 2 pour MA, 4 pour MAG, 8 pour MAGI et {answer} pour MAGIE.
    proof:
      # The cell (x, y) holds letter x + y + 1 of the word. `trajet` spells the steps in binary.
      start: {x: 0, y: 0, trajet: 0}
      moves:
        - set: {x: x + 1, trajet: 2 * trajet}
        - set: {y: y + 1, trajet: 2 * trajet + 1}
      until: x + y + 1 = lettres
      count: trajet

  - number: 218
    level: 2
    title: Un arrêt gourmand
    picture: 🧺
    strand: counting
    family: street-paths
    ages: [12, 13]
    difficulty: 2
    topics: [counting, space]
    let:
      largeur: 5
      hauteur: 3
      bx: 2
      by: 2
      avant: binomial(bx + by, bx)
      après: binomial(largeur - bx + hauteur - by, largeur - bx)
    vary:
      largeur: 4..6
      bx: 1..largeur - 1
      by: 1..2
    keep:
      - avant >= 3 and après >= 3
      - 12 <= avant * après <= 40
    text: >
      Noé suit les rues, toujours vers la droite ou le haut. Combien de trajets de la maison au château
      passent par le croissant ?
    figure:
      kind: grid
      streets: true
      columns: largeur
      rows: hauteur
      marks:
        - {at: [0, 0], label: 🏠}
        - {at: [bx, by], label: 🥐}
        - {at: [largeur, hauteur], label: 🏰}
    answer: 24
    unit: trajets
    reward: {strength: 1, agility: 2}
    hint: "Coupe le voyage en deux : avant le croissant, puis après."
    explanation: >
      Il y a {avant} trajets de la maison au croissant, et {après} du croissant au château.
      Chacun des {avant} débuts peut être suivi de chacune des {après} fins.
      Il faut donc multiplier : {avant} × {après} = {answer} trajets.
    proof:
      # `trajet` spells the steps in binary. A route that has not met the croissant does not count.
      start: {x: 0, y: 0, trajet: 0, servi: 0}
      moves:
        - if: x < largeur
          set: {x: x + 1, trajet: 2 * trajet, servi: servi or (x + 1 = bx and y = by)}
        - if: y < hauteur
          set: {y: y + 1, trajet: 2 * trajet + 1, servi: servi or (x = bx and y + 1 = by)}
      until: x = largeur and y = hauteur and servi = 1
      firm: [x, y, trajet, servi]
      count: trajet

  - number: 237
    level: 2
    title: Carrefour interdit
    picture: 🚧
    strand: counting
    family: street-paths
    ages: [12, 13]
    difficulty: 2
    topics: [counting, space]
    let:
      largeur: 3
      hauteur: 3
      fx: 2
      fy: 1
      bloqués: binomial(fx + fy, fx)
      reste: largeur - fx + hauteur - fy - 1
      par_gauche: binomial(largeur + hauteur - 1, hauteur) - bloqués * binomial(reste, hauteur - fy)
      par_dessous: binomial(largeur + hauteur - 1, largeur) - bloqués * binomial(reste, largeur - fx)
    vary:
      largeur: 3..5
      fx: 1..largeur - 1
      fy: 1..2
    keep:
      - par_gauche >= 2 and par_dessous >= 2
      - par_gauche + par_dessous <= 32
    text: >
      Le cheval suit les rues, toujours vers la droite ou le haut. Combien de trajets vont à la pomme sans
      passer par le carrefour barré ?
    figure:
      kind: grid
      streets: true
      columns: largeur
      rows: hauteur
      marks:
        - {at: [0, 0], label: 🐴}
        - {at: [largeur, hauteur], label: 🍎}
      closed:
        - at: [fx, fy]
    answer: 11
    unit: trajets
    reward: {strength: 1, agility: 1}
    hint: Écris à chaque carrefour le nombre de façons d'y arriver, en commençant près du départ.
    explanation: >
      Écris 1 au départ et 0 au carrefour barré.
      À chaque autre carrefour, additionne le nombre juste à gauche et le nombre juste en dessous.
      À la pomme, {par_gauche} trajets arrivent par la gauche et {par_dessous} par le bas : {answer} en tout.
    proof:
      # `trajet` spells the steps in binary.
      start: {x: 0, y: 0, trajet: 0}
      moves:
        - if: x < largeur and not (x + 1 = fx and y = fy)
          set: {x: x + 1, trajet: 2 * trajet}
        - if: y < hauteur and not (x = fx and y + 1 = fy)
          set: {y: y + 1, trajet: 2 * trajet + 1}
      until: x = largeur and y = hauteur
      firm: [x, y, trajet]
      count: trajet
