# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2231
    level: 2
    title: La façade de l'auberge
    picture: 🏨
    strand: counting
    family: choices-multiplied
    ages: [12, 13]
    difficulty: 3
    topics: [counting, powers]
    let: {h: 3, l: 3, façade: 'blank(h, l)', libres: (h - 1) * (l - 1)}
    vary: {h: 2..3, l: 3..7}
    keep:
      - 3 <= libres <= 6
    text: >
      On allume des fenêtres de cette façade : un nombre pair dans chaque ligne et dans chaque colonne. Zéro est pair,
      donc tout éteindre compte aussi.

      Combien d'éclairages différents sont possibles ?
    figure: {kind: grid, cells: "{façade}", height: 19}
    answer: 16
    unit: éclairages
    reward: {intelligence: 3, strength: 1}
    hint: Laisse de côté la dernière ligne et la dernière colonne. Te restera-t-il un choix à y faire ?
    explanation: >
      Hors de la dernière ligne et de la dernière colonne, les {libres} fenêtres sont libres. Les autres sont alors
      imposées, et le coin convient toujours à sa ligne comme à sa colonne. On double donc {libres} fois à partir de 1 :
      {answer}.
    proof:
      start: {colonnes: 0, dessin: 0, ligne1: 0, ligne2: 0, ligne3: 0}
      moves:
        - if: colonnes < l
          set: {colonnes: colonnes + 1, dessin: 4 * dessin}
        - if: colonnes < l
          set: {colonnes: colonnes + 1, dessin: 4 * dessin + 1, ligne1: 1 - ligne1, ligne2: 1 - ligne2}
        - if: colonnes < l and h = 3
          set: {colonnes: colonnes + 1, dessin: 4 * dessin + 2, ligne1: 1 - ligne1, ligne3: 1 - ligne3}
        - if: colonnes < l and h = 3
          set: {colonnes: colonnes + 1, dessin: 4 * dessin + 3, ligne2: 1 - ligne2, ligne3: 1 - ligne3}
      firm: [colonnes, ligne1, ligne2, ligne3]
      until: colonnes = l and ligne1 + ligne2 + ligne3 = 0
      count: dessin
