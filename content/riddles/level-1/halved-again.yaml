# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1431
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
      Chaque carré a ses coins au milieu des côtés du précédent. Le morceau colorié pèse {coin} g.

      Combien pèse tout ce biscuit ?
    figure:
      kind: drawing
      height: 30
      points:
        {A: [0, 0], B: [4, 0], C: [4, 4], D: [0, 4], E: [2, 0], F: [4, 2], G: [2, 4], H: [0, 2],
         I: [3, 1], J: [3, 3], K: [1, 3], L: [1, 1]}
      polygons: [A B C D, E F G H, I J K L, {points: J G K, shaded: true}]
      description: >
        Un grand biscuit carré. Dedans, un carré moyen est posé sur une pointe. Dans le moyen, un petit carré est posé
        droit. Le morceau colorié est le triangle entre le haut du petit carré et la pointe du moyen.
    answer: 48
    unit: g
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Replie les quatre coins d'un carré vers le centre. Que recouvrent-ils ?
    explanation: >
      Repliés, les 4 coins d'un carré recouvrent juste le carré suivant : chaque carré est la moitié du précédent.
      Le petit pèse 4 × {coin} = {centre} g, le moyen {moyen} g, et le grand {answer} g.
    proof:
      # The biscuit has a side of 4. The shaded triangle has a base of 2 and a height of 1.
      unknowns: {densité: positive}
      given: [densité * 2 * 1 / 2 = coin]
      find: densité * 4 * 4
