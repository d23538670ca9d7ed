# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2313
    level: 2
    title: La bille infatigable
    picture: 🎱
    strand: geometry
    family: bouncing-ball
    ages: [12, 13]
    difficulty: 3
    topics: [multiples, space]
    let: {h: 5, l: 9, m: "lcm(h, l)", a: m / l, b: m / h, ra: a - 1, rb: b - 1}
    vary: {h: 4..8, l: h + 1..14}
    keep:
      - 5 <= ra + rb <= 17
    text: >
      Ce billard mesure {l} dm sur {h} dm. La bille part d'un coin. Elle rebondit sur les bords, toujours sous le même
      angle, jusqu'à tomber dans un coin.

      Combien de rebonds fait-elle ?
    figure:
      kind: drawing
      height: 24
      points:
        A: [0, 0]
        B: [l, 0]
        C: [l, h]
        D: [0, h]
        E: [h, h]
        F: ["h + min(l - h, 2) * 0.8", "h - min(l - h, 2) * 0.8"]
      polygons: [A B C D]
      segments: [{points: A E F, dashed: true}]
      lengths: [{points: A B, label: "{l}"}, {points: A D, label: "{h}"}]
      angles: [{points: B A E, label: 45°}]
      dots: A
      description: >
        Un billard rectangulaire de {l} sur {h}. La bille part du coin en bas à gauche, à 45° du grand côté. Son trajet,
        en pointillé, touche le bord du haut, puis commence à redescendre.
    answer: 12
    unit: rebonds
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Elle avance toujours autant en longueur qu'en largeur. Quand touche-t-elle deux bords à la fois ?
    explanation: >
      Comptons son avance dans le sens de la longueur. Elle touche un petit côté tous les {l} dm, un grand tous les {h}
      dm, et les deux à la fois après {m} dm. Avant cela, elle a fait {ra} + {rb} = {answer} rebonds.
    proof:
      start: {x: 1, y: 1, dx: 1, dy: 1}
      moves:
        - {if: 0 < x < l and 0 < y < h, set: {x: x + dx, y: y + dy}, cost: 0}
        - {if: x = 0 or x = l, set: {x: x - dx, y: y + dy, dx: "-dx"}}
        - {if: y = 0 or y = h, set: {x: x + dx, y: y - dy, dy: "-dy"}}
      until: (x = 0 or x = l) and (y = 0 or y = h)
      firm: [x, y]
      minimum: cost
