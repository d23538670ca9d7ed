# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3233
    level: 3
    title: La haie magique
    picture: 🌳
    strand: patterns
    family: growing-figures
    ages: [14, 16]
    difficulty: 1
    topics: [patterns, powers]
    let: {départ: 6, nuits: 6, facteur: 2^nuits, trous: départ - 1, fin: trous * facteur + 1, trous_fin: fin - 1}
    vary: {départ: 4..14 step 2, nuits: 5..6}
    text: >
      Des arbres sont plantés en ligne. Chaque nuit, un nouvel arbre pousse dans chaque espace entre deux arbres
      voisins. Ce matin, il y a {fin} arbres, mais nul ne sait combien de nuits ont passé.

      Combien d'arbres a-t-on plantés, au minimum ?
    answer: 6
    unit: arbres
    reward: {agility: 2}
    hint: Le nombre d'arbres ne double pas tout à fait. Qu'est-ce qui double exactement ?
    explanation: >
      Le nombre d'espaces double chaque nuit. Il y en a {trous_fin} = {trous} × {facteur} : on peut remonter {nuits}
      nuits, mais pas plus, car {trous} est impair. Pour {trous} espaces, il faut {answer} arbres.
    proof:
      # Each first gap gains 1 tree, then 2, then 4, and so on.
      unknowns: {plantés: 2..fin, passées: 0..12}
      given: [plantés + (plantés - 1) * (2^passées - 1) = fin]
      minimum: plantés
