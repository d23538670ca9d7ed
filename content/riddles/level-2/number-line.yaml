# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2422
    level: 2
    title: Le zéro a disparu
    picture: 🕳️
    strand: measure
    family: number-line
    ages: [12, 13]
    difficulty: 1
    topics: [negatives, symmetry]
    let: {z: 6, r: 2, g: z - r, d: z + r, loin: 5, p: z + loin, près: 6, q: z - près, pas: 3, n: loin * pas}
    vary: {z: 5..7, r: 1..3, loin: r + 2..12 - z, près: r + 2..z, pas: 2..7}
    keep:
      - loin != près
    text: >
      Les graduations sont régulières. La grenouille et l'escargot sont sur deux nombres opposés.

      Quel nombre est caché à gauche ?
    figure:
      kind: scale
      from: 0
      to: 12
      numbers: false
      marks: [{at: q, label: "?"}, {at: g, label: 🐸}, {at: d, label: 🐌}, {at: p, label: "{n}"}]
    answer: -18
    reward: {agility: 1}
    hint: >
      Où se trouve le zéro, par rapport à deux nombres opposés ?
    explanation: >
      Le zéro est à mi-chemin des deux animaux. De là à {n}, il y a {loin} intervalles : chacun vaut {pas}. Le nombre
      caché est à {près} intervalles à gauche du zéro : c'est {answer}.
    proof:
      unknowns: {origine: real, unité: positive}
      given:
        - origine + g * unité = -(origine + d * unité)
        - origine + p * unité = n
      find: origine + q * unité
