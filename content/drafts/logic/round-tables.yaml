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

  - number: 14033
    level: 1
    title: Jamais loin d'un ogre
    picture: 👹
    strand: logic
    family: round-tables
    ages: [10, 11]
    difficulty: 3
    topics: [logic, multiplication]
    let: {groupes: 8, n: 3 * groupes}
    vary: {groupes: 5..14}
    text: >
      Des ogres occupent quelques-unes des {n} chaises d'une table ronde. Chaque chaise libre est juste à côté d'un ogre,
      ou de deux.

      Combien y a-t-il d'ogres, au minimum ?
    answer: 8
    unit: ogres
    reward: {strength: 1}
    hint: Combien de chaises libres peut-on laisser entre un ogre et le suivant ?
    explanation: >
      Un ogre s'occupe au mieux de trois chaises : la sienne et ses deux voisines. Il en faut donc {n} ÷ 3 = {answer},
      avec deux chaises libres entre deux ogres.
    proof:
      start: {chaise: 0, libres: 0}
      moves:
        - if: chaise < n
          set: {chaise: chaise + 1}
        - if: chaise + 2 <= n
          set: {chaise: chaise + 2, libres: libres + 1}
        - if: chaise + 3 <= n
          set: {chaise: chaise + 3, libres: libres + 2}
      until: chaise = n
      minimum: chaise - libres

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
