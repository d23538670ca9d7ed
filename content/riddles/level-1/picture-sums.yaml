# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 101
    level: 1
    title: Les fruits à secrets
    picture: 🍓
    strand: arithmetic
    family: picture-sums
    ages: [8, 9]
    difficulty: 1
    topics: [algebra, addition]
    let: {f: 5, p: 8, somme: f + p, double: 2 * f}
    vary: {f: 3..9, p: 3..12}
    keep: [f != p]
    text: >
      Le même fruit cache toujours le même nombre.

      Que vaut la poire ?
    figure:
      kind: equations
      lines:
        - 🍐 + 🍓 = {somme}
        - 🍓 + 🍓 = {double}
        - 🍐 = ?
    answer: 8
    reward: {strength: 1}
    hint: Commence par la ligne où il n'y a que des fraises.
    explanation: >
      Deux fraises font {double}, donc une fraise vaut {f}. La poire vaut {somme} - {f} = {answer}.
    proof:
      unknowns: {poire: real, fraise: real}
      given:
        - poire + fraise = somme
        - fraise + fraise = double
      find: poire

  - number: 119
    level: 1
    title: La boutique du mage
    picture: 🔮
    strand: arithmetic
    family: picture-sums
    ages: [8, 10]
    difficulty: 2
    topics: [money, algebra]
    let: {c: 4, b: 5, k: 7, trois: c + b + k, deux: c + b, double: 2 * k + c, clés: 2 * k}
    vary: {c: 2..9, b: 2..9, k: 3..9}
    keep: ["distinct(c, b, k)"]
    text: >
      Le mage affiche ses prix en écus. Les objets pareils ont le même prix.

      Combien coûte un chapeau ?
    figure:
      kind: equations
      lines:
        - 🔑 + 🔑 + 🎩 = {double}
        - 🎩 + 🔔 + 🔑 = {trois}
        - 🎩 + 🔔 = {deux}
    answer: 4
    unit: écus
    reward: {strength: 1, agility: 1}
    hint: Compare les deux dernières lignes. Qu'est-ce qui change ?
    explanation: >
      Les deux dernières lignes donnent le prix de la clé : {trois} - {deux} = {k} écus.
      Deux clés coûtent {clés} écus. Le chapeau coûte donc {double} - {clés} = {answer} écus.
    proof:
      unknowns: {clé: real, chapeau: real, cloche: real}
      given:
        - clé + clé + chapeau = double
        - chapeau + cloche + clé = trois
        - chapeau + cloche = deux
      find: chapeau

  - number: 137
    level: 1
    title: Le message des étoiles
    picture: 🔭
    strand: arithmetic
    family: picture-sums
    ages: [9, 11]
    difficulty: 3
    topics: [algebra, multiplication]
    let: {l: 4, é: 6, un: 2 * l + é, deux: l + 2 * é, tout: un + deux}
    vary: {l: 2..8, é: 3..9}
    keep: [l != é, l + é <= 13]
    text: >
      Le même dessin cache toujours le même nombre.

      Combien font une lune et une étoile ensemble ?
    figure:
      kind: equations
      lines:
        - 🌙 + 🌙 + ⭐ = {un}
        - 🌙 + ⭐ + ⭐ = {deux}
        - 🌙 + ⭐ = ?
    answer: 10
    reward: {strength: 2, agility: 2}
    hint: Réunis les deux premières lignes. Combien as-tu de lunes et d'étoiles ?
    explanation: >
      Les deux premières lignes réunies ont 3 lunes et 3 étoiles, qui font {un} + {deux} = {tout}.
      Une lune et une étoile font le tiers de {tout}, soit {answer}.
    proof:
      unknowns: {lune: real, étoile: real}
      given:
        - lune + lune + étoile = un
        - lune + étoile + étoile = deux
      find: lune + étoile
