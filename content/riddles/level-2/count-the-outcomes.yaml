# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2402
    level: 2
    title: Le bloc peint
    picture: 🎲
    strand: counting
    family: count-the-outcomes
    ages: [12, 14]
    difficulty: 3
    topics: [probability, solids, fractions]
    let: {a: 3, b: 3, c: 3, peintes: 2 * (a * b + b * c + a * c), petits: a * b * c, faces: 6 * petits}
    vary: {a: 3..5, b: 2..a, c: 2..b}
    text: >
      On peint les six faces de ce bloc, puis on sépare ses petits cubes. Tu en lances un, pris au hasard.

      Quelle est la probabilité que sa face du dessus soit peinte, en fraction ?
    figure: {kind: cubes, block: [a, b, c], painted: true, height: 26}
    answer: 1/3
    reward: {strength: 2, agility: 1}
    hint: Inutile de trier les petits cubes. Toutes les petites faces ont la même chance de sortir.
    explanation: >
      Les {petits} petits cubes ont 6 × {petits} = {faces} faces, qui ont toutes la même chance de sortir.
      La peinture en couvre {peintes}. La probabilité est de {peintes} sur {faces}, soit {answer:fraction}.
    proof:
      unknowns: {x: 1..a, y: 1..b, z: 1..c}
      total: ((x = 1) + (x = a) + (y = 1) + (y = b) + (z = 1) + (z = c)) / 6 / (a * b * c)
