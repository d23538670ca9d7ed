# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1304
    level: 1
    title: L'élection de la forêt
    picture: 🗳️
    strand: logic
    family: close-vote
    ages: [8, 10]
    difficulty: 3
    topics: [data, logic]
    let: {a: 6, b: 3, c: 2, reste: 10, k: floor((reste - a + b) / 2) + 1, fin: a + k, autres: reste - k, rival: b + autres}
    vary: {a: 5..7, b: 2..4, c: 1..3, reste: 6..12}
    keep: [a - b >= 2, c < b, k >= 2, k != a - b, 2 * k <= reste - 2]
    text: >
      Il reste {reste} votes à compter. Le hibou veut être sûr de finir seul premier.

      Combien de votes lui faut-il encore, au minimum ?
    figure: {kind: chart, values: [b, a, c], names: [Renard, Hibou, Lapin], step: 1, height: 31}
    answer: 4
    unit: votes
    reward: {intelligence: 2, agility: 2}
    hint: Imagine le pire pour le hibou. À qui iraient tous les autres votes ?
    explanation: >
      Au pire, tous les autres votes vont au renard. Avec {answer} votes de plus, le hibou en a {fin}, et le renard au
      plus {b} + {autres} = {rival}. Si l'un de ces votes allait plutôt au renard, le hibou serait rattrapé.
    proof:
      # The most votes with which the owl can still fail, plus one.
      unknowns: {hibou: 0..reste, renard: 0..reste, lapin: 0..reste}
      given:
        - hibou + renard + lapin = reste
        - b + renard >= a + hibou or c + lapin >= a + hibou
      maximum: hibou + 1
