# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1308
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
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Quelle partie du tour fait-on en allant de l'une à l'autre ?
    explanation: >
      De la licorne {a} à la licorne {b}, on avance de {demi} places, et on fait la moitié du tour. Le tour entier a 2 ×
      {demi} = {answer} places.
    proof:
      unknowns: {n: b..99}
      given:
        - (b - a) mod n = (a - b) mod n
      find: n

  - number: 1619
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
    reward: {intelligence: 1, strength: 1}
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
