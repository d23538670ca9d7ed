# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1520
    level: 1
    title: Le gâteau des trolls
    picture: 🎂
    strand: fractions
    family: share-of-the-rest
    ages: [10, 11]
    difficulty: 2
    topics: [fractions]
    let: {n: 8, part: 40, f: 1 / n, g: 1 / (n - 1), h: 1 / (n - 2), m: n - 1, k: n - 3, reste: k * part}
    vary: {n: 7..10, part: 20..90 step 10}
    text: >
      Un troll mange {f:fraction} d'un gâteau. Le deuxième mange {g:fraction} du reste, et le troisième {h:fraction} du
      nouveau reste.
      Il reste alors {reste} g.

      Combien pesait la part du premier troll ?
    answer: 40
    unit: g
    reward: {intelligence: 1, agility: 1}
    hint: Dessine le gâteau coupé en {n} parts égales, et sers les trolls un par un.
    explanation: >
      Coupe le gâteau en {n} parts : le premier en mange une, le deuxième une des {m} qui restent, et le troisième une aussi.
      Il reste {k} parts, et chacune pèse {reste} ÷ {k} = {answer} g.
    proof:
      unknowns: {gâteau: positive, un: positive, deux: positive, trois: positive}
      given:
        - un = f * gâteau
        - deux = g * (gâteau - un)
        - trois = h * (gâteau - un - deux)
        - gâteau - un - deux - trois = reste
      find: un
