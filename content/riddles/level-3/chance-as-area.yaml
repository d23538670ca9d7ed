# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3231
    level: 3
    title: Le rendez-vous des hiboux
    picture: 🦉
    strand: geometry
    family: chance-as-area
    ages: [15, 17]
    difficulty: 3
    topics: [probability, area]
    let: {durée: 60, attente: 20, côté: durée - attente, part: côté / durée, raté: part^2}
    vary: {durée: [30, 40, 50, 60], attente: [10, 15, 20, 30]}
    keep: [attente < durée, part * 6 mod 1 = 0 or part * 4 mod 1 = 0 or part * 5 mod 1 = 0]
    text: >
      Deux hiboux se posent sur un chêne, chacun à un instant pris au hasard dans les {durée} minutes qui suivent minuit,
      sans se concerter. Chacun y reste {attente} minutes.

      Quelle est la probabilité qu'ils s'y rencontrent, en fraction ?
    answer: 5/9
    reward: {intelligence: 2, strength: 1}
    hint: Les deux heures d'arrivée sont les coordonnées d'un point dans un carré. Colorie les rendez-vous ratés.
    explanation: >
      Les deux arrivées donnent un point dans un carré de côté {durée}. Les hiboux se ratent si elles diffèrent de plus
      de {attente} minutes : ces points forment deux triangles, qui font ensemble un carré de côté {côté}, soit
      {raté:fraction} du grand. Il reste {answer:fraction}.
    proof:
      # Each owl lands in one of the 5-minute slots. When the slots are just one wait apart, half of the cases meet.
      unknowns: {a: 1..durée / 5, b: 1..durée / 5}
      total: ((5 * abs(a - b) < attente) + (5 * abs(a - b) = attente) / 2) / (durée / 5)^2
