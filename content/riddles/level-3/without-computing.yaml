# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3214
    level: 3
    title: L'automate déréglé
    picture: 🤖
    strand: arithmetic
    family: without-computing
    ages: [14, 16]
    difficulty: 1
    topics: [algebra, powers]
    let: {k: 7, perte: k^2}
    vary: {k: 3..12}
    text: >
      L'automate doit multiplier un grand nombre par lui-même. Déréglé, il augmente l'un des deux facteurs, et diminue
      l'autre d'autant. Son résultat est trop petit de {perte}.

      Quel est l'écart entre les deux nombres qu'il a multipliés ?
    answer: 14
    reward: {agility: 1}
    hint: >
      Essaie avec un carré facile, puis avec un autre. De quoi l'erreur dépend-elle ?
    explanation: >
      Au lieu de n², il calcule (n + d)(n − d) = n² − d². Quel que soit n, il manque d², donc d = {k}. Un facteur a
      gagné {k} et l'autre a perdu {k} : leur écart est {answer}.
    proof:
      unknowns: {n: positive, d: positive}
      given:
        - (n + d) * (n - d) = n^2 - perte
      find: (n + d) - (n - d)
