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
      lot: 77
      pile: shuffle("2 3 4 5 6 7 8", lot)
      a: cell(pile, 1, 1)
      b: cell(pile, 1, 2)
      c: cell(pile, 1, 3)
      d: cell(pile, 1, 4)
      e: cell(pile, 1, 5)
      f: cell(pile, 1, 6)
      g: cell(pile, 1, 7)
      haut: 1 + (b > a) + (c > max(a, b)) + (d > max(a, b, c)) + (e > max(a, b, c, d))
      vues: haut + (f > max(a, b, c, d, e)) + (g > max(a, b, c, d, e, f))
    vary: {lot: 1..9999}
    keep: [g > 5, 2 < vues < 1 + (b > a) + (c > b) + (d > c) + (e > d) + (f > e) + (g > f)]
    text: >
      Voici des galettes rondes, vues de côté. Un oiseau les regarde d'en haut, juste au-dessus.

      Combien en voit-il ?
    figure:
      kind: drawing
      height: 34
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
      description: Sept galettes empilées, centrées. De haut en bas, leurs largeurs sont {a}, {b}, {c}, {d}, {e}, {f} et {g}.
    answer: 3
    unit: galettes
    reward: {agility: 1}
    hint: >
      Pars du haut. Une galette peut être cachée par une autre, bien plus haute qu'elle.
    explanation: >
      L'oiseau voit celle du haut, puis seulement celles qui sont plus larges que toutes celles du dessus. Dépasser sa
      voisine ne suffit pas. Il voit {answer} galettes.
    proof:
      unknowns: {rang: 1..7}
      given:
        - >
          cell(pile, 1, rang) > max(a * (rang > 1), b * (rang > 2), c * (rang > 3), d * (rang > 4), e * (rang > 5),
          f * (rang > 6))
      firm: [rang]
      count: rang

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
      Le soleil est juste au-dessus de ces piles.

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
