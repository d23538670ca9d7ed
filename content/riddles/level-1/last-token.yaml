# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1731
    level: 1
    title: La dernière noisette
    picture: 🌰
    strand: logic
    family: last-token
    ages: [10, 11]
    difficulty: 3
    topics: [logic, multiples]
    let: {k: 5, r: 2, paquet: k + 1, laissé: 2 * paquet, n: laissé + r}
    vary: {k: 5..9, r: 2..k - 1}
    text: >
      Il y a {n} noisettes. À tour de rôle, deux joueurs en prennent de 1 à {k}. Celui qui prend la dernière gagne. Tu
      commences.

      Combien en prends-tu au premier tour, pour être certain de gagner ?
    answer: 2
    unit: noisettes
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: 'Pars de la fin : combien de noisettes aimerais-tu laisser à l''autre ?'
    explanation: >
      Devant {paquet} noisettes, l'autre perd : quoi qu'il prenne, tu prends le reste. Devant {laissé} aussi, car tu peux
      alors lui en laisser {paquet}. Prends-en donc {n} - {laissé} = {answer}.
    proof:
      start: {tas: 0, dernier_tas_perdant: 0}
      moves:
        - set:
            tas: tas + 1
            dernier_tas_perdant: if(tas + 1 - dernier_tas_perdant <= k, dernier_tas_perdant, tas + 1)
      until: tas = n
      find: tas - dernier_tas_perdant
