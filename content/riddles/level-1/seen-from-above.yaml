# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1448
    level: 1
    title: Les galettes de l'ogre
    picture: 🐦
    strand: geometry
    family: seen-from-above
    ages: [8, 9]
    difficulty: 1
    topics: [space, length]
    let:
      lot: 11
      rang: 2
      pile: shuffle("2 3 4 5 6 7", lot)
      a: cell(pile, 1, 1)
      x: cell(pile, 1, 2)
      b: if(rang = 2, 8, x)
      c: if(rang = 2, x, 8)
      d: cell(pile, 1, 3)
      e: cell(pile, 1, 4)
      f: cell(pile, 1, 5)
      g: cell(pile, 1, 6)
      vues: 1 + (b > a) + (c > max(a, b))
    vary: {lot: 1..9999, rang: 2..3}
    keep: [g > 4, vues < answer < 1 + (x > a) + (d > x) + (e > d) + (f > e) + (g > f)]
    text: >
      Un oiseau regarde ces galettes rondes d'en haut. L'ogre en retire une : l'oiseau en voit davantage !

      Combien en voit-il maintenant ?
    figure:
      kind: drawing
      height: 28
      points:
        A1: [-a, 8.4]
        A2: [a, 8.4]
        A3: [a, 7.2]
        A4: [-a, 7.2]
        B1: [-b, 7.2]
        B2: [b, 7.2]
        B3: [b, 6]
        B4: [-b, 6]
        C1: [-c, 6]
        C2: [c, 6]
        C3: [c, 4.8]
        C4: [-c, 4.8]
        D1: [-d, 4.8]
        D2: [d, 4.8]
        D3: [d, 3.6]
        D4: [-d, 3.6]
        E1: [-e, 3.6]
        E2: [e, 3.6]
        E3: [e, 2.4]
        E4: [-e, 2.4]
        F1: [-f, 2.4]
        F2: [f, 2.4]
        F3: [f, 1.2]
        F4: [-f, 1.2]
        G1: [-g, 1.2]
        G2: [g, 1.2]
        G3: [g, 0]
        G4: [-g, 0]
      polygons:
        - {points: A1 A2 A3 A4, shaded: true}
        - {points: B1 B2 B3 B4, shaded: true}
        - {points: C1 C2 C3 C4, shaded: true}
        - {points: D1 D2 D3 D4, shaded: true}
        - {points: E1 E2 E3 E4, shaded: true}
        - {points: F1 F2 F3 F4, shaded: true}
        - {points: G1 G2 G3 G4, shaded: true}
      description: Sept galettes centrées, vues de côté. De haut en bas, leurs largeurs sont {a}, {b}, {c}, {d}, {e}, {f} et {g}.
    answer: 3
    unit: galettes
    reward: {agility: 1}
    hint: >
      Quelle galette cache toutes celles qui sont sous elle ?
    explanation: >
      L'oiseau voyait {vues} galettes, et l'ogre a retiré la plus large. L'oiseau voit celle du haut, puis chaque galette
      plus large que toutes celles du dessus : {answer} en tout.
    proof:
      # The k-th cake from the top is taken away.
      unknowns: {k: 1..7, après: 1..7}
      firm: [k, après]
      given:
        - >
          après = (k != 1)
          + (k != 2) * (b > max(0, a * (k != 1)))
          + (k != 3) * (c > max(0, a * (k != 1), b * (k != 2)))
          + (k != 4) * (d > max(0, a * (k != 1), b * (k != 2), c * (k != 3)))
          + (k != 5) * (e > max(0, a * (k != 1), b * (k != 2), c * (k != 3), d * (k != 4)))
          + (k != 6) * (f > max(0, a * (k != 1), b * (k != 2), c * (k != 3), d * (k != 4), e * (k != 5)))
          + (k != 7) * (g > max(0, a * (k != 1), b * (k != 2), c * (k != 3), d * (k != 4), e * (k != 5), f * (k != 6)))
        - après > vues
      find: après

  - number: 1738
    level: 1
    title: L'ombre de midi
    picture: ☀️
    strand: geometry
    family: seen-from-above
    ages: [10, 11]
    difficulty: 1
    topics: [solids, space]
    let: {a: 4, b: 3, c: 2, d: 3, e: 2, f: 1, total: a + b + c + d + e + f}
    vary: {a: 3..5, b: 2..a, c: 1..b, d: 2..a, e: 1..d, f: [1]}
    keep: [e < b, c < b, d < a]
    text: >
      Le soleil est juste au-dessus de ces six piles.

      Combien de cubes peux-tu enlever, au maximum, sans changer leur ombre ?
    figure: {kind: cubes, heights: "{a} {b} {c} | {d} {e} {f}", height: 36}
    answer: 9
    unit: cubes
    reward: {intelligence: 1, agility: 1}
    hint: >
      Cherche plutôt les cubes qu'il faut garder.
    explanation: >
      Une pile haute et un seul cube font la même ombre. Il suffit de garder un cube dans chacune des 6 piles. Sur {total}
      cubes, on en enlève {total} - 6 = {answer}.
    proof:
      unknowns: {p: 0..a, q: 0..b, r: 0..c, s: 0..d, t: 0..e, u: 0..f}
      given: [p > 0, q > 0, r > 0, s > 0, t > 0, u > 0]
      firm: [p, q, r, s, t, u]
      maximum: cubes(figure) - p - q - r - s - t - u
