# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15011
    level: 1
    title: Le biscuit de la reine
    picture: 🍪
    strand: fractions
    family: halved-again
    ages: [8, 9]
    difficulty: 3
    topics: [fractions, area]
    let: {coin: 3, centre: 4 * coin, moyen: 8 * coin}
    vary: {coin: 2..10}
    text: >
      Ces trois carrés se touchent au milieu des côtés. Le morceau colorié pèse {coin} g.

      Combien pèse tout le biscuit ?
    figure:
      kind: drawing
      points:
        {A: [0, 0], B: [4, 0], C: [4, 4], D: [0, 4], E: [2, 0], F: [4, 2], G: [2, 4], H: [0, 2],
         I: [3, 1], J: [3, 3], K: [1, 3], L: [1, 1]}
      polygons: [A B C D, E F G H, I J K L, {points: J G K, shaded: true}]
    answer: 48
    unit: g
    reward: {strength: 1}
    hint: Replie les quatre coins d'un carré vers le centre. Que recouvrent-ils ?
    explanation: >
      Repliés, les 4 coins d'un carré recouvrent juste le carré suivant : chaque carré est la moitié du précédent.
      Le petit pèse 4 × {coin} = {centre} g, le moyen {moyen} g, et le grand {answer} g.
    proof:
      # The biscuit has a side of 4. The shaded triangle has a base of 2 and a height of 1.
      unknowns: {densité: positive}
      given: [densité * 2 * 1 / 2 = coin]
      find: densité * 4 * 4

  - number: 15038
    level: 1
    title: Les carreaux du palais
    picture: 🕌
    strand: fractions
    family: halved-again
    ages: [8, 9]
    difficulty: 1
    topics: [fractions, area]
    let:
      lot: 1
      demis: 'shuffle("#/ /# #\ \# | #/ /# #\ \# | #/ /# #\ \#", lot)'
      trois: 'put(put(put(demis, 1, 1, "."), 1, 2, "."), 1, 3, ".")'
      bon: 'shuffle(put(put(trois, 1, 3, "#"), 1, 4, "#"), lot + 1)'
      presque: 'shuffle(put(demis, 1, 1, "#"), lot + 2)'
      pâle: 'shuffle(put(put(trois, 1, 4, "#"), 2, 1, "#"), lot + 3)'
      foncé: 'shuffle(put(put(demis, 1, 1, "."), 1, 2, "."), lot + 4)'
    vary: {lot: 1..9999}
    text: >
      Quel carrelage est colorié exactement à moitié ?
    kind: choice
    choices:
      - {kind: grid, cells: "{presque}"}
      - {kind: grid, cells: "{pâle}"}
      - {kind: grid, cells: "{bon}"}
      - {kind: grid, cells: "{foncé}"}
    answer: C
    reward: {strength: 1}
    hint: Les cases coupées en deux sont déjà coloriées à moitié. Regarde seulement les autres.
    explanation: >
      Les cases coupées en deux ne changent rien. Il faut autant de cases toutes coloriées que de cases toutes blanches :
      seul le carrelage {answer} en a deux de chaque.
    proof: {given: [2 * area(choice) = rows(choice) * columns(choice)], find: choice}

  - number: 15013
    level: 1
    title: Le gâteau des trolls
    picture: 🎂
    strand: fractions
    family: halved-again
    ages: [10, 11]
    difficulty: 2
    topics: [fractions]
    let: {n: 8, part: 40, f: 1 / n, g: 1 / (n - 1), h: 1 / (n - 2), m: n - 1, k: n - 3, reste: k * part}
    vary: {n: 7..10, part: 20..90 step 10}
    text: >
      Un troll mange {f:fraction} d'un gâteau. Le deuxième mange {g:fraction} du reste, et le troisième {h:fraction} du nouveau reste.
      Il reste alors {reste} g.

      Combien pesait la part du premier troll ?
    answer: 40
    unit: g
    reward: {strength: 1}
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
