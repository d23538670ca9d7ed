# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3246
    level: 3
    title: La dernière carte
    picture: 🎴
    strand: patterns
    family: stacks-and-queues
    ages: [14, 16]
    difficulty: 3
    topics: [powers, algorithms, patterns]
    let: {p: 32, e: 8, n: p + e, dessus: 2 * e + 1}
    vary: {p: [32, 64], e: 3..14}
    text: >
      Un paquet a {n} cartes, numérotées à partir de 1 de haut en bas. On glisse la carte du dessus sous le paquet, on
      jette la suivante, et on recommence jusqu'à n'avoir plus qu'une carte.

      Quel est son numéro ?
    answer: 17
    reward: {intelligence: 2, strength: 2}
    hint: Essaie avec deux, quatre, puis huit cartes. Qu'ont ces paquets de spécial ?
    explanation: >
      Si le nombre de cartes est une puissance de 2, celle du dessus survit à chaque tour. Après {e} cartes jetées, il
      en reste {p}. La carte du dessus est alors la gagnante : 2 × {e} + 1 = {answer}.
    proof:
      # Each card in turn is followed, by its place from the top. The one in second place is thrown away.
      start: {carte: 1, place: 1, cartes: n}
      moves:
        - {if: cartes = n and carte < n, set: {carte: carte + 1, place: place + 1}}
        - {if: place != 2, set: {place: "if(place = 1, cartes - 1, place - 2)", cartes: cartes - 1}}
      until: cartes = 1
      firm: [carte, place, cartes]
      find: carte
