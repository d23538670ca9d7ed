# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3242
    level: 3
    title: Le détour de la licorne
    picture: 🦄
    strand: geometry
    family: two-mirrors
    ages: [14, 16]
    difficulty: 2
    topics: [length, symmetry]
    let:
      i: 1
      h: cell("6 5 9 8 12 15 10", 1, i)
      a: 2
      d: cell("8 12 12 15 16 20 24", 1, i)
      b: h - a
    vary: {i: 1..7, a: 2..h - 2}
    keep: [a != b, "6 * min(a, b) >= d"]
    text: >
      La licorne part de L, boit à la rivière, où elle veut, puis rentre à sa grotte G.

      Quelle est la longueur du plus court trajet ?
    figure:
      kind: drawing
      height: 36
      points: {L: [0, a], G: [d, b], P: [0, 0], Q: [d, 0]}
      segments: [P Q, {points: L P, dashed: true, label: "{a} km"}, {points: G Q, dashed: true, label: "{b} km"}]
      angles: [{points: L P Q, right: true}, {points: P Q G, right: true}]
      lengths: [{points: P Q, label: "rivière : {d} km"}]
      names: L G
      dots: L G
      description: >
        Une rivière toute droite, et deux points du même côté : L est à {a} km de la rivière, et G à {b} km. Un
        pointillé va de chacun à la rivière, à angle droit. Le long de la rivière, il y a {d} km entre les deux
        pointillés.
    answer: 10
    unit: km
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Et si la grotte était de l'autre côté de la rivière, à la place de son reflet ?
    explanation: >
      Aller à G ou à son reflet dans la rivière, c'est aussi long. Vers le reflet, le plus court est la ligne droite :
      l'hypoténuse d'un triangle rectangle de côtés {d} km et {a} + {b} = {h} km. Elle mesure {answer} km.
    proof:
      # The banks are tried at steps that include the point where both legs make the same angle.
      unknowns: {k: 0..h}
      minimum: sqrt(a ^ 2 + (k * d / h) ^ 2) + sqrt(b ^ 2 + (d - k * d / h) ^ 2)
