# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1712
    level: 1
    title: Le pari du bouffon
    picture: 🃏
    strand: counting
    family: count-the-outcomes
    ages: [10, 11]
    difficulty: 3
    topics: [probability, addition]
    let: {a: 1, b: 2, c: 4, d: 5, e: 6, f: 8, g: 9, h: 10, seuil: 5, tout: a + b + c + d + e + f + g + h, but: tout - seuil}
    vary: {a: 1..2, b: a + 1..4, c: b + 1..5, d: c + 1..6, e: d + 1..7, f: e + 1..8, g: f + 1..9, h: g + 1..10, seuil: 2..10}
    keep: [1 <= answer <= 7, answer != seuil, answer != seuil - 1 or answer <= 2]
    text: >
      On mélange ces huit cartes, et tu en prends sept au hasard. Tu gagnes si leur somme dépasse {but}.

      Quelles sont tes chances de gagner ?
    figure: {kind: row, shape: card, items: ["{a}", "{b}", "{c}", "{d}", "{e}", "{f}", "{g}", "{h}"]}
    answer: 3
    unit: chance sur 8|chances sur 8
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Regarde plutôt la carte que tu ne prends pas.
    explanation: >
      Les huit cartes font {tout}. Pour dépasser {but}, il faut laisser une carte plus petite que {tout} - {but} = {seuil}.
      C'est le cas de {answer} {answer|carte|cartes} sur 8.
    proof:
      unknowns: {laissée: 1..8}
      given: ["sum(put(figure, 1, laissée, 0)) > but"]
      firm: [laissée]
      count: laissée
