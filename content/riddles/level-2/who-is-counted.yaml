# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2346
    level: 2
    title: Les nids de dragons
    picture: 🥚
    strand: logic
    family: who-is-counted
    ages: [12, 13]
    difficulty: 3
    topics: [data, logic]
    let: {n1: 3, n2: 4, n3: 2, n4: 1, a: n1, b: 2 * n2, c: 3 * n3, d: 4 * n4}
    vary: {n1: 2..9, n2: 2..6, n3: 1..4, n4: 1..3}
    keep: ["distinct(a, b, c, d)"]
    text: >
      On demande à chaque dragonneau de l'île : « Combien d'autres dragonneaux vivent dans ton nid ? » Tous répondent.

      Combien de nids sont habités ?
    figure:
      {kind: chart, values: [a, b, c, d], names: [aucun, un, deux, trois], written: true, numbers: false, step: 2, to: 12,
        title: Nombre de réponses, height: 32}
    answer: 10
    unit: nids
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Dans un nid de trois dragonneaux, que répond-on, et combien de fois ?
    explanation: >
      Un nid de trois donne trois fois la réponse « deux », et de même pour les autres tailles.
      Il y a donc {a} + {b} ÷ 2 + {c} ÷ 3 + {d} ÷ 4 = {answer} nids.
    proof:
      unknowns: {de_1: 0..20, de_2: 0..20, de_3: 0..20, de_4: 0..20}
      given:
        - 1 * de_1 = cell(figure, 1, 1)
        - 2 * de_2 = cell(figure, 1, 2)
        - 3 * de_3 = cell(figure, 1, 3)
        - 4 * de_4 = cell(figure, 1, 4)
      find: de_1 + de_2 + de_3 + de_4
