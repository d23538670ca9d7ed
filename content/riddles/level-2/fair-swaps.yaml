# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2206
    level: 2
    title: Le repas du voyageur
    picture: 🫓
    strand: fractions
    family: fair-swaps
    ages: [12, 13]
    difficulty: 3
    topics: [proportion, fractions]
    let: {a: 5, b: 3, prix: 2, total: a + b, écus: prix * total, ta: 3 * a, tb: 3 * b, da: ta - total, db: tb - total}
    vary: {a: 4..9, b: 3..7, prix: 1..3}
    keep: [a > b, db > 0, total mod 3 != 0, da != a]
    text: >
      Ali a {a} galettes et Bao en a {b}. Avec un voyageur, ils les mangent toutes, en trois parts égales. Le voyageur
      paie sa part {écus} écus. Ali et Bao sont payés selon ce que chacun lui a donné.

      Combien d'écus reviennent à Ali ?
    answer: 14
    unit: écus
    reward: {intelligence: 3, strength: 1}
    hint: Ali et Bao ont mangé, eux aussi. Coupe chaque galette en trois.
    explanation: >
      Chacun mange {total} tiers de galette. Ali avait {ta} tiers : il en cède {ta} - {total} = {da}, et Bao seulement {db}.
      Un tiers vaut {prix} {prix|écu|écus}, donc Ali reçoit {da} × {prix} = {answer} écus.
    proof:
      unknowns: {part: positive, tarif: positive}
      given: [3 * part = a + b, tarif * part = écus]
      find: tarif * (a - part)
