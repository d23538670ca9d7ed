# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1222
    level: 1
    title: Le tableau taché
    picture: 🖋️
    strand: arithmetic
    family: stained-table
    ages: [8, 9]
    difficulty: 2
    topics: [data, addition]
    let: {inès: 14, théo: 11, pommes: 9, total: inès + théo}
    vary: {inès: 11..25, théo: 11..25, pommes: 8..30}
    keep: [answer >= 8, "distinct(inès, théo, pommes, answer)"]
    text: >
      Inès et Théo ont noté leur cueillette. Des taches cachent quatre nombres !

      Combien de bananes ont-ils cueillies en tout ?
    figure: {kind: table, headings: both, cells: "_ 🍎 🍌 Total | Inès @@ @@ {inès} | Théo @@ @@ {théo} | Total {pommes} ? _"}
    answer: 16
    unit: bananes
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Inutile de retrouver les nombres tachés. Combien y a-t-il de fruits en tout ?
    explanation: >
      À eux deux, ils ont {inès} + {théo} = {total} fruits. Parmi eux, {pommes} sont des pommes :
      il y a donc {total} - {pommes} = {answer} bananes.
    proof:
      unknowns: {a: 0..inès, b: 0..inès, c: 0..théo, d: 0..théo}
      given: [a + b = inès, c + d = théo, a + c = pommes]
      find: b + d

  - number: 1644
    level: 1
    title: Le registre des pêcheurs
    picture: 🎣
    strand: logic
    family: stained-table
    ages: [10, 11]
    difficulty: 3
    topics: [data, addition, logic]
    let: {maya: 18, hugo: 9, crabes: 14, poissons: maya + hugo - crabes}
    vary: {maya: 16..30, hugo: 7..15, crabes: 12..25}
    keep: [answer >= 2, poissons > hugo, "distinct(maya, hugo, crabes, poissons, answer)"]
    text: >
      Des taches cachent quatre nombres de ce tableau de pêche.

      Quel est le plus petit nombre de crabes que Maya a pu pêcher ?
    figure: {kind: table, headings: both,
      cells: "_ Crabes Thons Total | Maya @@ @@ {maya} | Hugo @@ @@ {hugo} | Total {crabes} {poissons} _"}
    answer: 5
    unit: crabes
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Donne à Hugo autant de crabes que possible.
    explanation: >
      Hugo n'a fait que {hugo} prises. Même si ce sont toutes des crabes, il en reste {crabes} - {hugo} = {answer} pour Maya.
      Elle a alors pris les {poissons} thons, et tous les totaux sont justes.
    proof:
      unknowns: {a: 0..maya, b: 0..maya, c: 0..hugo, d: 0..hugo}
      given: [a + b = maya, c + d = hugo, a + c = crabes, b + d = poissons]
      minimum: a
