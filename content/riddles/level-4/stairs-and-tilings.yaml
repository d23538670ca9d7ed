# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 420
    level: 4
    title: La marche piégée
    picture: 🪜
    strand: patterns
    family: stairs-and-tilings
    ages: [15, 18]
    difficulty: 2
    topics: [counting, patterns]
    let:
      n: 12
      k: 5
      k1: k - 1
      k2: k + 1
      r: n - k2
      x: if(k1 = 3, 3, if(k1 = 4, 5, if(k1 = 5, 8, if(k1 = 6, 13, 21))))
      y: if(r = 3, 3, if(r = 4, 5, if(r = 5, 8, if(r = 6, 13, 21))))
    vary:
      n: 10..14
      k: 4..8
    keep:
      - 3 <= r <= 7
    text: >
      Tu pars du sol et tu montes un escalier par pas d'une ou de deux marches, jusqu'à la {n:ordinal}. La
      {k:ordinal} marche est piégée : n'y pose pas le pied !

      De combien de façons peux-tu monter ? L'ordre des pas compte.
    answer: 65
    unit: façons
    reward: {strength: 1, agility: 1}
    hint: >
      On arrive sur une marche depuis l'une des deux précédentes. Compte marche après marche.
    explanation: >
      Pour monter 1, 2, 3, 4… marches, il y a 1, 2, 3, 5… façons : chaque nombre est la somme des deux
      précédents. Il y a {x} façons d'atteindre la {k1:ordinal}, d'où l'on saute à la {k2:ordinal}, puis {y}
      façons de monter les {r} dernières. En tout, {x} × {y} = {answer}.
    proof:
      # The ways to reach this step and the one before.
      start: {marche: 0, ici: 1, avant: 0}
      moves:
        - set: {marche: marche + 1, ici: "if(marche + 1 = k, 0, ici + avant)", avant: ici}
      until: marche = n
      find: ici

  - number: 443
    level: 4
    title: Les gargouilles fâchées
    picture: 🗿
    strand: patterns
    family: stairs-and-tilings
    ages: [15, 18]
    difficulty: 3
    topics: [counting, patterns]
    let:
      n: 8
      n1: n - 1
      n3: n - 3
    vary:
      n: 6..9
    text: >
      {n} gargouilles, toutes différentes, sont en cercle sur un donjon. Tu en réveilles autant que tu veux,
      mais jamais deux voisines : elles se battraient.

      Combien de choix as-tu, en comptant celui de n'en réveiller aucune ?
    answer: 47
    unit: choix
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: >
      Résous d'abord le problème pour 1, 2, 3, 4 gargouilles en ligne. Puis décide du sort de l'une d'elles,
      pour ouvrir le cercle.
    explanation: >
      Pour 1, 2, 3, 4… gargouilles en ligne, il y a 2, 3, 5, 8… choix : chaque nombre est la somme des deux
      précédents. Sur le cercle, si la première dort, il reste une ligne de {n1}. Si elle veille, ses voisines
      dorment et il reste une ligne de {n3}. Les deux cas réunis donnent {answer} choix.
    proof:
      # 1 for a gargoyle that is woken. Those past the last one stay at 0.
      unknowns: {g1: 0..1, g2: 0..1, g3: 0..1, g4: 0..1, g5: 0..1, g6: 0..1, g7: 0..1, g8: 0..1, g9: 0..1}
      given:
        - 6 <= n <= 9
        - g1 + g2 <= 1 and g2 + g3 <= 1 and g3 + g4 <= 1 and g4 + g5 <= 1
        - g5 + g6 <= 1 and g6 + g7 <= 1 and g7 + g8 <= 1 and g8 + g9 <= 1
        - (n >= 7 or g7 = 0) and (n >= 8 or g8 = 0) and (n >= 9 or g9 = 0)
        - g1 + if(n = 6, g6, if(n = 7, g7, if(n = 8, g8, g9))) <= 1
      firm: [g1, g2, g3, g4, g5, g6, g7, g8, g9]
      count: [g1, g2, g3, g4, g5, g6, g7, g8, g9]

  - number: 445
    level: 4
    title: Le pont à refaire
    picture: 🪵
    strand: patterns
    family: stairs-and-tilings
    ages: [15, 18]
    difficulty: 3
    topics: [counting, patterns]
    let:
      n: 9
    vary:
      n: 7..10
    text: >
      Ce pont fait 3 cases sur {n}. Tes planches, toutes pareilles, couvrent chacune 3 cases alignées.

      De combien de façons peux-tu le recouvrir exactement ?
    figure: {kind: grid, columns: n, rows: 3}
    answer: 19
    unit: façons
    reward: {intelligence: 3}
    hint: >
      Au bout du pont, il y a soit une planche en travers, soit trois planches en long.
    explanation: >
      Le pont finit par une planche en travers ou par trois planches en long : il reste alors un pont plus court
      de 1 ou de 3 cases. Pour les longueurs 1, 2, 3, 4, 5, 6, 7…, on trouve ainsi 1, 1, 2, 3, 4, 6, 9… façons.
      Pour la longueur {n}, il y en a {answer}.
    proof:
      # Planks laid lengthwise come in blocks of three; each order of blocks and single planks is a way.
      unknowns: {blocs: 0..n, seules: 0..n}
      given:
        - 3 * blocs + seules = n
      firm: [blocs, seules]
      total: binomial(blocs + seules, blocs)
