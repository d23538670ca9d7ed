# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2420
    level: 2
    title: Le carrelage fendu
    picture: ⚡
    strand: geometry
    family: cracked-tiles
    ages: [12, 13]
    difficulty: 3
    topics: [multiples, counting]
    let: {g: 6, p: 5, q: 3, l: g * p, h: g * q, vp: p - 1, vq: q - 1, bloc: p + q - 1}
    vary: {g: 4..8, p: 5..8, q: 3..p - 2}
    keep: ["gcd(p, q) = 1", l <= 48]
    text: >
      Une fissure droite va d'un coin de ce sol au coin opposé. Elle coupe huit carreaux en deux morceaux.

      Combien en couperait-elle sur un sol de {l} carreaux sur {h} ?
    figure:
      kind: grid
      height: 24
      cells: ". . . . # # | . . . # # . | . # # . . . | # # . . . ."
      axes: [{from: [0, 0], to: [6, 4]}]
      description: >
        Un quadrillage de 6 carreaux sur 4, et sa diagonale, qui passe par le croisement du centre. Les 8 carreaux
        qu'elle coupe sont coloriés.
    answer: 42
    unit: carreaux
    reward: {strength: 2, agility: 2}
    hint: >
      Quand la fissure change-t-elle de carreau ? Passe-t-elle par des coins de carreaux ?
    explanation: >
      La fissure traverse, de coin en coin, {g} rectangles de {p} sur {q}. Dans chacun, elle part d'un carreau, puis en
      gagne un par ligne franchie : 1 + {vp} + {vq} = {bloc}. En tout, elle coupe {g} × {bloc} = {answer} carreaux.
    proof:
      # A tile is cut if its top left corner is above the crack, and its bottom right corner below.
      unknowns: {r: 1..h, c: 1..l}
      given: [r * l > (c - 1) * h, (r - 1) * l < c * h]
      count: [r, c]
      firm: [r, c]
