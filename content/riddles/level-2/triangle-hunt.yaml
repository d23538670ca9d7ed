# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 212
    level: 2
    title: La mouche et la toile
    picture: 🕸️
    strand: geometry
    family: triangle-hunt
    ages: [12, 13]
    difficulty: 3
    topics: [counting, shapes]
    let:
      # The fly has this many threads on its left, and this many crosswise threads below it.
      gauche: 2
      dessous: 2
      droite: 5 - gauche
      altitude: if(dessous = 1, 1.5, 4.8)
    vary:
      # The outer strips are too narrow for the fly.
      gauche: 2..3
      dessous: 1..2
    text: >
      En suivant les fils, combien de triangles de toutes les tailles contiennent la mouche ?
    figure:
      kind: drawing
      points:
        S: [0, 12]
        A: [-10, 0]
        B: [-5, 0]
        C: [0, 0]
        D: [5, 0]
        E: [10, 0]
        F: [-7.5, 3]
        G: [7.5, 3]
        H: [-25 / 6, 7]
        I: [25 / 6, 7]
      polygons: [S A E]
      segments: [S B, S C, S D, F G, H I]
      labels:
        - at: [(gauche - 2.5) * 5 * (1 - altitude / 12), altitude]
          label: 🪰
      description: >
        Cinq fils descendent d'un même sommet, et trois fils horizontaux les relient tous.
        La mouche a {gauche} fils à sa gauche, {droite} à sa droite et {dessous} au-dessous d'elle.
    answer: 12
    unit: triangles
    reward: {strength: 2, agility: 1}
    hint: Pour entourer la mouche, choisis un fil à sa gauche, un fil à sa droite et un fil sous elle.
    explanation: >
      Tous les triangles ont leur pointe en haut de la toile.
      Pour entourer la mouche, il y a {gauche} choix de fil à gauche, {droite} à droite et {dessous} en dessous.
      Cela fait {gauche} × {droite} × {dessous} = {answer} triangles.
    proof:
      # Rays are numbered from the left, and crosswise threads from the bottom.
      unknowns: {côté1: 1..5, côté2: 1..5, base: 1..3}
      given:
        - côté1 <= gauche < côté2
        - base <= dessous
      count: [côté1, côté2, base]

  - number: 227
    level: 2
    title: La tente du tournoi
    picture: 🛡️
    strand: geometry
    family: triangle-hunt
    ages: [12, 13]
    difficulty: 1
    topics: [counting, shapes]
    let:
      # The figure and the explanation list each line: change them together.
      lignes: 5
      bandes: lignes - 1
    text: >
      « Ma tente n'a que {bandes} triangles », dit le chevalier. Il a mal regardé !

      En suivant les lignes, combien y a-t-il de triangles de toutes les tailles ?
    figure:
      kind: drawing
      points:
        S: [0.5, 0.6]
        A: [0, 0]
        B: [1 / bandes, 0]
        C: [2 / bandes, 0]
        D: [3 / bandes, 0]
        E: [4 / bandes, 0]
      polygons:
        - {points: S A E, shaded: true}
      segments: [S B, S C, S D]
      description: Un triangle partagé en {bandes} bandes par des lignes qui vont de son sommet à sa base.
    answer: 10
    unit: triangles
    reward: {agility: 1}
    hint: Deux triangles voisins en forment un plus grand.
    explanation: >
      Il y a {bandes} triangles d'une seule bande, 3 de deux bandes voisines, 2 de trois bandes,
      et la tente entière. En tout, {bandes} + 3 + 2 + 1 = {answer} triangles.
    proof:
      unknowns: {côté1: 1..lignes, côté2: 1..lignes}
      given:
        - côté1 < côté2
      count: [côté1, côté2]

  - number: 236
    level: 2
    title: La voile du navire
    picture: ⛵
    strand: geometry
    family: triangle-hunt
    ages: [12, 13]
    difficulty: 3
    topics: [counting, shapes]
    let:
      coutures: 7
      bandes: coutures + 1
      voulus: bandes * (bandes + 1) / 2
    vary:
      coutures: 5..10
    text: >
      Sur sa voile triangulaire, Maëlle trace des lignes droites qui vont toutes de la pointe du haut à la base.
      Avec une ligne, on voit trois triangles : deux petits et un grand.

      Combien de lignes lui faut-il en tout pour qu'on voie {voulus} triangles, de toutes les tailles ?
    answer: 7
    unit: lignes
    reward: {intelligence: 1, strength: 1, agility: 2}
    hint: Dessine la voile avec une ligne, puis deux, puis trois. Combien de triangles chaque ligne ajoute-t-elle ?
    explanation: >
      Une nouvelle ligne forme un triangle avec chacun des deux bords et avec chaque ligne déjà tracée.
      La première en ajoute donc 2, la deuxième 3, la troisième 4, et ainsi de suite.
      En comptant la voile, {answer} lignes donnent 1 + 2 + 3 + … + {bandes} = {voulus} triangles.
    proof:
      # The lines that leave the apex are numbered from the left edge, 0. Any two make a triangle with the base.
      # The pairs are counted one by one, until a whole sail has the number wanted.
      start: {gauche: 0, droite: 1, vus: 1}
      moves:
        - {if: vus < voulus and gauche + 1 < droite, set: {gauche: gauche + 1, vus: vus + 1}}
        - {if: vus < voulus and gauche + 1 = droite, set: {gauche: 0, droite: droite + 1, vus: vus + 1}}
      until: vus = voulus and gauche + 1 = droite
      find: droite - 1
