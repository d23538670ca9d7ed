# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 16066
    level: 2
    title: Le pique-nique à trois
    picture: 🥖
    strand: measure
    family: paying-a-share
    ages: [12, 13]
    difficulty: 3
    topics: [money, proportion]
    let: {a: 5, b: 4, prix: 3, part: (a + b) / 3, paie: part * prix, donne: a - part, autre: b - part}
    vary: {a: 5..11, b: 4..8, prix: 2..6}
    keep: [a > b, (a + b) mod 3 = 0, autre > 0, answer != a]
    text: >
      Aïda apporte {a} galettes et Bao {b}, toutes au même prix. Ils font trois parts égales avec Cléo, qui n'a rien
      apporté. Cléo leur donne {paie} écus : c'est le prix de sa part.

      Pour que ce soit juste, combien de ces écus reviennent à Aïda ?
    answer: 6
    unit: écu|écus
    reward: {strength: 1}
    hint: Aïda a mangé, elle aussi. Combien de galettes a-t-elle vraiment données ?
    explanation: >
      Chacun mange {part} galettes, donc une galette vaut {paie} ÷ {part} = {prix} écus. Aïda en a cédé {donne}, et Bao
      seulement {autre}. Aïda reçoit {donne} × {prix} = {answer} écus.
    proof:
      unknowns: {galette: positive, aïda: positive, bao: positive}
      given: [aïda + bao = paie, a * galette - aïda = paie, b * galette - bao = paie]
      find: aïda
