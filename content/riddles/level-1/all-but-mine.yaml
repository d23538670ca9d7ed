# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1236
    level: 1
    title: Le bonnet invisible
    picture: 🧢
    strand: logic
    family: all-but-mine
    ages: [8, 10]
    difficulty: 2
    topics: [logic]
    let: {r: 7, v: 3, moins: r - 1}
    vary: {r: 4..9, v: 2..8}
    keep:
      - distinct(r, moins, v, answer)
    text: >
      Chaque lutin de la bande a un bonnet rouge ou vert. Il compte tous les bonnets, sauf le sien.

      En tout, combien de bonnets sont verts ?
    figure:
      kind: row
      items:
        - {label: Pim, caption: "Je compte {r} rouges et {v} verts."}
        - {label: Lou, caption: "Pour les rouges, j'en compte {moins}."}
    answer: 4
    unit: bonnets
    reward: {intelligence: 1, strength: 1}
    hint: Pourquoi Lou compte-t-il moins de rouges que Pim ?
    explanation: >
      Pim voit un rouge de plus que Lou : Lou a donc un bonnet rouge, et Pim un vert. Avec celui de Pim, il y a {v} + 1 =
      {answer} bonnets verts.
    proof:
      unknowns: {rouges: 0..99, verts: 0..99, pim: [rouge, vert], lou: [rouge, vert]}
      given:
        - rouges - (pim = "rouge") = r
        - verts - (pim = "vert") = v
        - rouges - (lou = "rouge") = moins
      find: verts
