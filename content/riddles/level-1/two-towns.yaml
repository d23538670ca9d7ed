# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1528
    level: 1
    title: Le dragon postal
    picture: 🌍
    strand: measure
    family: two-towns
    ages: [10, 11]
    difficulty: 3
    topics: [time, algebra]
    let:
      vol: 5
      d: 2
      a: 7
      pause: 2
      b: a + vol + d
      c: b + pause
      e: c + vol - d
      aller: vol + d
      retour: vol - d
      deux: 2 * vol
    vary: {vol: 3..9, d: 1..3, a: 3..7, pause: 1..2}
    keep: [e <= 23, retour >= 1]
    text: >
      Il n'est pas la même heure dans ces deux villes. Le dragon note l'heure sur place. L'aller dure autant que le
      retour. Combien d'heures dure l'aller ?
    figure:
      kind: drawing
      height: 26
      points: {A: [16, 8], B: [40, 8], C: [38, 9.2], D: [38, 6.8], E: [16, 0], F: [40, 0], G: [18, 1.2], H: [18, -1.2]}
      segments: [A B, C B D, E F, G E H]
      labels:
        - {at: [8, 15], label: Brume}
        - {at: [48, 15], label: Givre}
        - {at: [8, 8], label: "{a} h"}
        - {at: [48, 8], label: "{b} h"}
        - {at: [48, 0], label: "{c} h"}
        - {at: [8, 0], label: "{e} h"}
        - {at: [28, 12.5], label: 🐉}
      description: >
        Deux flèches montrent les vols du dragon. Il part de Brume à {a} h et arrive à Givre à {b} h. Il repart de Givre
        à {c} h et arrive à Brume à {e} h.
    answer: 5
    unit: heures
    reward: {intelligence: 2, strength: 1}
    hint: Le décalage semble allonger un vol, et raccourcir l'autre d'autant.
    explanation: >
      L'aller semble durer {aller} h, et le retour {retour} h. Le décalage est ajouté une fois et enlevé une fois :
      ensemble, les deux vols durent donc {aller} + {retour} = {deux} h. L'aller dure la moitié, soit {answer} h.
    proof:
      unknowns: {durée: positive, décalage: real}
      given: [a + durée + décalage = b, c + durée - décalage = e]
      find: durée
