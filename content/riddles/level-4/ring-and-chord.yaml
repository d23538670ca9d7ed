# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 411
    level: 4
    title: L'anneau à peindre
    picture: 🖌️
    strand: geometry
    family: ring-and-chord
    ages: [15, 18]
    difficulty: 1
    topics: [area, shapes]
    let:
      demi: 7
      corde: 2 * demi
    vary:
      demi: 4..12
    text: >
      Un pot couvre un disque de 1 m de rayon. Le trait est tangent au petit cercle. Combien de pots faut-il pour
      peindre l'anneau ?
    figure:
      kind: drawing
      description: Un anneau entre deux cercles de même centre. Une corde du grand cercle, longue de {corde} m,
            touche le petit.
      points: {O: [0, 0], A: [-3, 4], B: [3, 4]}
      dots: O A B
      circles: [{center: O, through: A, shaded: true}, {center: O, radius: 4, hole: true}]
      segments: [A B]
      lengths: [{points: A B, label: "{corde} m"}]
    answer: 49
    unit: pots
    reward: {strength: 1}
    hint: >
      Relie le centre au milieu du trait et à l'un de ses bouts.
    explanation: >
      Le petit rayon r, la moitié du trait et le grand rayon R forment un triangle rectangle : R² − r² = {demi}²
      = {answer}. L'anneau a pour aire π × (R² − r²), et un pot couvre π m². Il faut {answer} pots, quels que
      soient les rayons.
    proof:
      unknowns: {R: positive, r: positive}
      given:
        - R^2 = r^2 + (corde / 2)^2
      find: (R^2 - r^2) / 1^2

  - number: 416
    level: 4
    title: La meule enlisée
    picture: 🛞
    strand: geometry
    family: ring-and-chord
    ages: [15, 18]
    difficulty: 2
    topics: [area, shapes]
    let:
      demi: 12
      h: 8
      corde: 2 * demi
      rayon: (demi^2 + h^2) / (2 * h)
      bas: rayon - h
    vary:
      demi: 6..30
      h: [2, 3, 4, 5, 6, 8, 9, 10]
    keep:
      - rayon = floor(rayon)
      - 3 * h <= 2 * demi <= 8 * h
    text: >
      Une meule ronde est enlisée debout. Seul le haut dépasse du sable. Le dessin n'est pas à l'échelle.

      Quel est le rayon de la meule ?
    figure:
      kind: drawing
      description: Un disque dépasse du sol de {h} cm. Au ras du sol, il est large de {corde} cm.
      points: {P0: [-12.00, 0.00], P1: [-11.33, 1.37], P2: [-10.50, 2.66], P3: [-9.53, 3.84], P4: [-8.43, 4.90], P5:
            [-7.21, 5.82], P6: [-5.89, 6.59], P7: [-4.49, 7.20], P8: [-3.03, 7.64], P9: [-1.53, 7.91], P10: [0.00,
            8.00], P11: [1.53, 7.91], P12: [3.03, 7.64], P13: [4.49, 7.20], P14: [5.89, 6.59], P15: [7.21, 5.82],
            P16: [8.43, 4.90], P17: [9.53, 3.84], P18: [10.50, 2.66], P19: [11.33, 1.37], P20: [12.00, 0.00], M: [0,
            0], G: [-15, 0], D: [15, 0]}
      polygons: [{points: P0 P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11 P12 P13 P14 P15 P16 P17 P18 P19 P20, shaded: true}]
      segments: [G D, {points: M P10, dashed: true, label: "{h} cm"}]
      lengths: [{points: P0 P20, label: "{corde} cm"}]
    answer: 13
    unit: cm
    reward: {intelligence: 2}
    hint: >
      Place le centre sous le sable, et relie-le à un point où le bord de la meule touche le sol.
    explanation: >
      Si le rayon est R, le centre est à R − {h} sous le sol. Par Pythagore, R² = (R − {h})² + {demi}², et les
      R² s'en vont. On trouve R = {answer} : on a bien {answer}² = {bas}² + {demi}².
    proof:
      unknowns: {R: positive, profondeur: real}
      given:
        - R = profondeur + h
        - R^2 = profondeur^2 + (corde / 2)^2
      find: R

  - number: 444
    level: 4
    title: Le blason aux lunes
    picture: 🛡️
    strand: geometry
    family: ring-and-chord
    ages: [15, 18]
    difficulty: 3
    topics: [area, shapes]
    let:
      demi: 6
      corde: 2 * demi
      carré: demi^2
    vary:
      demi: 6..16 step 2
    text: >
      Ces trois cercles se touchent, et leurs centres sont alignés. AB, tangent aux petits cercles, mesure {corde} cm.
      Quelle est l'aire colorée ?
    figure:
      kind: drawing
      description: Deux disques blancs se touchent et occupent tout un diamètre d'un grand disque coloré. La corde
            AB passe entre eux, en touchant les deux.
      points: {O: [0, 0], P: [-2, 0], Q: [3, 0], A: [1, 4.9], B: [1, -4.9]}
      names: A B
      circles: [{center: O, radius: 5, shaded: true}, {center: P, radius: 3, hole: true}, {center: Q, radius: 2,
            hole: true}]
      segments: [A B]
    answer: 18
    unit: π cm²
    accept: ["{answer}π", "{answer} π", "{answer} pi", "{answer}π cm²", "{answer} pi cm2"]
    reward: {intelligence: 2, strength: 2}
    hint: >
      Appelle a et b les petits rayons. L'aire cherchée et la longueur AB ne dépendent que de a × b.
    explanation: >
      Avec des petits rayons a et b, le grand vaut a + b, et l'aire cherchée est π × ((a + b)² − a² − b²) = 2ab
      × π. Si a est le plus grand des deux, le trait passe à a − b du grand centre. Par Pythagore, {demi}² = (a
      + b)² − (a − b)² = 4ab, donc 2ab = {answer}.
    proof:
      unknowns: {a: positive, b: positive, R: positive}
      given:
        - 2 * R = 2 * a + 2 * b
        - R^2 = (2 * a - R)^2 + (corde / 2)^2
      find: R^2 - a^2 - b^2
