# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2345
    level: 2
    title: La brique couchée
    picture: 🧃
    strand: geometry
    family: water-level
    ages: [12, 13]
    difficulty: 1
    topics: [solids, proportion]
    let: {h: 20, c: 8, e: 15, part: e / h}
    vary: {h: [15, 18, 20, 24, 25, 30], c: [6, 8, 9, 10, 12, 15], e: 5..24}
    keep: [answer = floor(answer), 2 * e != h, 0.3 * h <= e <= 0.8 * h, 2 * c <= h <= 2.7 * c, e != c]
    text: >
      Cette boîte fermée a un fond carré. Le jus y monte à {e} cm. On couche la boîte sur le côté.

      Quelle est alors la hauteur du jus ?
    figure:
      kind: drawing
      height: 30
      points:
        A: [0, 0]
        B: [c, 0]
        C: [c, h]
        D: [0, h]
        E: [0, e]
        F: [c, e]
        G: [c + 5, 0]
        H: [c + 5 + h, 0]
        I: [c + 5 + h, c]
        J: [c + 5, c]
      polygons: [A B C D, {points: A B F E, shaded: true}, {points: G H I J, label: "?"}]
      lengths: [{points: A D, label: "{h} cm"}, {points: A B, label: "{c} cm"}]
      description: Une boîte debout, haute de {h} cm et large de {c} cm, en partie pleine. À côté, la même boîte couchée.
    answer: 6
    unit: cm
    reward: {intelligence: 1}
    hint: Quelle fraction de la boîte est pleine ? Change-t-elle quand on la couche ?
    explanation: >
      Debout ou couchée, la boîte est pleine dans la même proportion, {part:fraction}. Couchée, elle est haute de {c} cm.
      Le jus monte à {part:fraction} × {c} = {answer} cm.
    proof:
      unknowns: {x: positive}
      given: [c * c * e = c * h * x]
      find: x

  - number: 2416
    level: 2
    title: Le goulot trompeur
    picture: 🧪
    strand: geometry
    family: water-level
    ages: [12, 13]
    difficulty: 3
    topics: [solids, proportion]
    let: {e: 12, air: 6, cm: 20, plein: cm * (e + air), total: e + air, h: total + 3}
    vary: {e: 10..14, air: 4..7, cm: [10, 20, 30]}
    text: >
      Cette fiole fermée peut contenir {plein} mL. La voici debout, puis à l'envers.

      Quel est le volume de potion ?
    figure:
      kind: drawing
      height: 36
      points:
        A: [0, 0]
        B: [8, 0]
        C: [8, h - 5]
        D: [5.5, h - 3]
        E: [5.5, h]
        F: [2.5, h]
        G: [2.5, h - 3]
        H: [0, h - 5]
        I: [0, e]
        J: [8, e]
        K: [12, h]
        L: [20, h]
        M: [20, 5]
        N: [17.5, 3]
        O: [17.5, 0]
        P: [14.5, 0]
        Q: [14.5, 3]
        R: [12, 5]
        S: [12, h - air]
        T: [20, h - air]
      polygons: [A B C D E F G H, {points: A B J I, shaded: true}, K L M N O P Q R, {points: S T M N O P Q R, shaded: true}]
      lengths: [{points: A I, label: "{e} cm"}, {points: T L, label: "{air} cm"}]
      description: >
        Une fiole à parois verticales et à goulot étroit. Debout, la potion monte à {e} cm, sous le goulot. À l'envers,
        il reste {air} cm d'air, dans la partie large.
    answer: 240
    unit: mL
    reward: {strength: 1, agility: 2}
    hint: La potion est facile à mesurer sur un dessin, et l'air sur l'autre.
    explanation: >
      Hors du goulot, la fiole est un cylindre. La potion en occupe {e} cm (fiole debout), et l'air {air} cm (à
      l'envers). La fiole vaut donc un tube de {total} cm, à {cm} mL par centimètre. Il y a {e} × {cm} = {answer} mL de
      potion.
    proof:
      unknowns: {fond: positive, potion: positive}
      given: [potion = fond * e, plein - potion = fond * air]
      find: potion
