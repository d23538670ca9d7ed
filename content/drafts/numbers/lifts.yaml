# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17061
    level: 2
    title: Les ascenseurs du nain
    picture: 🛗
    strand: measure
    family: lifts
    ages: [12, 13]
    difficulty: 1
    topics: [negatives, proportion]
    let: {k: 3, t: 6, x: -5, bas: x - t, haut: x + k * t, écart: haut - bas, pas: k + 1}
    vary: {k: 2..4, t: 4..8, x: -9..-1}
    keep:
      - haut >= 5
    text: >
      Dans la mine, un ascenseur part du niveau {bas} et monte. Au même instant, un autre part du niveau {haut} et
      descend. Le premier monte d'un niveau pendant que l'autre descend de {k}.

      À quel niveau se croisent-ils ?
    answer: -5
    reward: {strength: 1}
    hint: >
      Combien de niveaux les séparent ? De combien se rapprochent-ils à chaque étape ?
    explanation: >
      Ils sont séparés par {écart} niveaux, et se rapprochent de {pas} à chaque étape. Il faut {t} étapes : le premier est
      alors au niveau {bas} + {t} = {answer}.
    proof:
      unknowns: {étapes: positive}
      given:
        - bas + étapes = haut - k * étapes
      find: bas + étapes

  - number: 17062
    level: 2
    title: L'ascenseur fou
    picture: 🎚️
    strand: patterns
    family: lifts
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, patterns]
    let: {a: 4, b: -17, écart: a - b}
    vary: {a: 2..9, b: -29..-11}
    text: >
      L'ascenseur fou part du niveau {a}. Il monte de 1 niveau, descend de 2, monte de 3, descend de 4, et ainsi de suite.

      Au bout de combien de trajets s'arrête-t-il au niveau {b} ?
    answer: 42
    unit: trajets
    reward: {strength: 1}
    hint: >
      Regroupe les trajets deux par deux.
    explanation: >
      Une montée et la descente qui suit font perdre 1 niveau. De {a} à {b}, il faut en perdre {écart} : cela prend 2 ×
      {écart} = {answer} trajets. Après une montée, il est toujours au-dessus de son départ.
    proof:
      start: {niveau: a + 1 - 2 + 3 - 4, trajets: 4}
      moves:
        - set: {niveau: "niveau + if(trajets mod 2 = 0, 1, -1) * (trajets + 1)", trajets: trajets + 1}
      until: niveau = b
      find: trajets
