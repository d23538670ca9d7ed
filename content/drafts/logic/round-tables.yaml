# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14008
    level: 1
    title: Le manège des licornes
    picture: 🎠
    strand: logic
    family: round-tables
    ages: [8, 9]
    difficulty: 3
    topics: [logic, space]
    let: {a: 3, demi: 7, b: a + demi}
    vary: {a: 2..6, demi: 6..12}
    text: >
      Les licornes d'un manège rond, régulièrement espacées, sont numérotées dans l'ordre. La licorne {a} est juste en
      face de la licorne {b}.

      Combien sont-elles ?
    answer: 14
    unit: licornes
    reward: {strength: 1}
    hint: Quelle partie du tour fait-on en allant de l'une à l'autre ?
    explanation: >
      De la licorne {a} à la licorne {b}, on avance de {demi} places, et on fait la moitié du tour. Le tour entier a 2 ×
      {demi} = {answer} places.
    proof:
      unknowns: {n: b..99}
      given:
        - (b - a) mod n = (a - b) mod n
      find: n

  - number: 14044
    level: 1
    title: La ronde de minuit
    picture: 💃
    strand: patterns
    family: round-tables
    ages: [10, 11]
    difficulty: 1
    topics: [patterns, multiplication]
    let: {groupes: 8, n: 3 * groupes}
    vary: {groupes: 6..20 step 2}
    text: >
      {n} danseurs, fées et lutins, font une ronde. Chaque fée est entre deux lutins. Chaque lutin est entre une fée et
      un lutin.

      Combien y a-t-il de lutins ?
    answer: 16
    unit: lutins
    reward: {strength: 1}
    hint: Dessine une fée, puis ses voisins, puis les voisins de ses voisins.
    explanation: >
      Après une fée viennent forcément deux lutins, puis une fée. La ronde a donc {n} ÷ 3 = {groupes} groupes « fée, lutin,
      lutin », et {groupes} × 2 = {answer} lutins.
    proof:
      start: {avant: '"lutin"', ici: '"fée"', placés: 0, lutins: 0}
      moves:
        - if: placés < n and ici = "lutin" and avant = "lutin"
          set: {avant: ici, ici: '"fée"', placés: placés + 1}
        - if: placés < n and ici != avant
          set: {avant: ici, ici: '"lutin"', placés: placés + 1, lutins: lutins + 1}
      until: placés = n and avant = "lutin" and ici = "fée"
      find: lutins

  - number: 14052
    level: 2
    title: Le banquet des elfes
    picture: 🍽️
    strand: counting
    family: round-tables
    ages: [12, 13]
    difficulty: 3
    topics: [counting, logic]
    let: {a: 5, b: 4, c: 3, elfes: a + b, nains: b + c}
    vary: {a: 2..7, b: 3..6, c: 2..6}
    keep:
      - distinct(a, b, c)
    text: >
      Des elfes et des nains sont assis autour d'une table ronde. Exactement {a} elfes ont un elfe pour voisin de droite,
      {b} elfes ont un nain pour voisin de droite, et {c} nains ont un nain pour voisin de droite.

      Combien sont-ils à table ?
    answer: 16
    unit: convives
    reward: {strength: 1}
    hint: Fais le tour de la table. Combien de fois passes-tu d'un nain à un elfe ?
    explanation: >
      En un tour, on passe autant de fois d'un nain à un elfe que d'un elfe à un nain : {b} fois. Il y a donc {a} + {b} =
      {elfes} elfes et {c} + {b} = {nains} nains, soit {answer} convives.
    proof:
      start: {elfe: 1, elfe_elfe: 0, elfe_nain: 0, nain_nain: 0}
      moves:
        - if: elfe = 1 and elfe_elfe < a
          set: {elfe_elfe: elfe_elfe + 1}
        - if: elfe = 1 and elfe_nain < b
          set: {elfe: 0, elfe_nain: elfe_nain + 1}
        - if: elfe = 0 and nain_nain < c
          set: {nain_nain: nain_nain + 1}
        - if: elfe = 0
          set: {elfe: 1}
      until: elfe = 1 and elfe_elfe = a and elfe_nain = b and nain_nain = c
      find: cost
