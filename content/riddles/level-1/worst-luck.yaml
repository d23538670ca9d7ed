# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1403
    level: 1
    title: La sirène malchanceuse
    picture: 🐚
    strand: counting
    family: worst-luck
    ages: [8, 9]
    difficulty: 2
    topics: [counting, logic]
    let: {rangée: 6, n: 2 * rangée, perles: 5, vides: n - perles, coquillages: 'replace(blank(2, rangée), ".", "🐚")'}
    vary: {rangée: 5..8, perles: 3..6}
    keep:
      - vides >= 4
      - answer != perles
    text: >
      Sur ces {n} coquillages, seulement {perles} cachent une perle. La sirène veut deux perles.

      Au pire, combien de coquillages devra-t-elle ouvrir ?
    figure: {kind: grid, cells: "{coquillages}", height: 18}
    answer: 9
    unit: coquillages
    reward: {strength: 2, agility: 1}
    hint: Imagine qu'elle n'a vraiment pas de chance.
    explanation: >
      Au pire, elle ouvre d'abord les {vides} coquillages vides. Les deux suivants ont forcément une perle : {vides} + 2 =
      {answer}.
    proof:
      start: {ratés: 0, trouvées: 0}
      moves:
        - if: ratés < n - perles
          set: {ratés: ratés + 1}
        - set: {trouvées: trouvées + 1}
      until: trouvées = 2
      maximum: ratés + trouvées

  - number: 1735
    level: 1
    title: Deux tickets voisins
    picture: 🎟️
    strand: counting
    family: worst-luck
    ages: [10, 11]
    difficulty: 2
    topics: [counting, logic]
    let: {n: 15, impairs: ceil(n / 2)}
    vary: {n: 11..29 step 2}
    text: >
      Un chapeau contient {n} tickets numérotés de 1 à {n}. Tu les tires sans regarder.

      Combien faut-il en tirer, au minimum, pour être certain d'avoir deux numéros qui se suivent ?
    answer: 9
    unit: tickets
    reward: {intelligence: 1, agility: 1}
    hint: Cherche le plus gros tirage qui ne contient pas de numéros voisins.
    explanation: >
      Au pire, tu tires les {impairs} numéros impairs. On ne peut pas faire pire, car il faut sauter un numéro après
      chacun. Avec un ticket de plus, soit {answer}, deux numéros se suivent.
    proof:
      start: {vus: 0, tirés: 0, dernier_pris: 0}
      moves:
        - set: {vus: vus + 1, dernier_pris: 0}
        - if: dernier_pris = 0
          set: {vus: vus + 1, tirés: tirés + 1, dernier_pris: 1}
      until: vus = n
      maximum: tirés + 1
