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
    let: {départ: 7, nuits: 4, facteur: 2^nuits, trous: départ - 1, fin: trous * facteur + 1, trous_fin: fin - 1}
    vary: {départ: 5..13, nuits: 4..5}
    text: >
      Des arbres sont plantés en ligne. Chaque nuit, un nouvel arbre pousse dans chaque espace entre deux arbres voisins.
      Après {nuits} nuits, il y a {fin} arbres.

      Combien y en avait-il au départ ?
    answer: 7
    unit: arbres
    reward: {agility: 2}
    hint: Le nombre d'arbres ne double pas tout à fait. Qu'est-ce qui double exactement ?
    explanation: >
      Le nombre d'espaces double chaque nuit. À la fin, il y en a {trous_fin}, donc {trous_fin} ÷ {facteur} = {trous} au
      départ. Il y avait un arbre de plus : {answer}.
    proof:
      start: {début: 2, arbres: 2, nuit: 0}
      moves:
        - if: nuit = 0 and début < fin
          set: {début: début + 1, arbres: arbres + 1}
        - if: nuit < nuits and arbres < fin
          set: {nuit: nuit + 1, arbres: arbres + (arbres - 1)}
      until: nuit = nuits and arbres = fin
      find: début
