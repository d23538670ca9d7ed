# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2340
    level: 2
    title: Les deux citernes
    picture: 🛢️
    strand: measure
    family: pouring
    ages: [12, 13]
    difficulty: 1
    topics: [mass, proportion]
    let: {h: 40, k: 3, parts: k + 1}
    vary: {h: [24, 30, 36, 40, 48, 60, 72, 80], k: 2..4}
    keep: [h mod parts = 0]
    text: >
      Ces citernes ont des parois verticales. L'aire du fond de la grande vaut {k} fois celle de la petite. On ouvre le
      tuyau qui les relie. À quelle hauteur l'eau s'arrête-t-elle ?
    figure:
      kind: drawing
      height: 26
      points:
        {A: [0, 0], B: [5 * k, 0], C: [5 * k, 10], D: [0, 10], E: [5 * k, 12], F: [0, 12],
         G: [5 * k + 2.4, 0], H: [5 * k + 7.4, 0],
         I: [5 * k + 7.4, 12], J: [5 * k + 2.4, 12], K: [5 * k, 1],
         L: [5 * k + 2.4, 1], M: [5 * k + 1.2, 0], N: [5 * k + 1.2, 2.5]}
      polygons: [{points: A B C D, shaded: true}]
      segments: [F A H I, E K L J, M N]
      labels: [{at: [5 * k + 4.9, 6], label: vide}]
      lengths: [{points: A D, label: "{h} cm"}]
      description: >
        Deux citernes côte à côte, reliées tout en bas par un tuyau fermé. La grande contient {h} cm d'eau. La petite
        est vide.
    answer: 30
    unit: cm
    reward: {agility: 1}
    hint: Découpe la grande citerne en colonnes pareilles à la petite.
    explanation: >
      La grande citerne vaut {k} colonnes de {h} cm d'eau. Une fois le tuyau ouvert, cette eau se répartit dans {parts}
      colonnes : {k} × {h} ÷ {parts} = {answer} cm.
    proof:
      unknowns: {baisse: positive, niveau: positive}
      given: [k * baisse = niveau, h - baisse = niveau]
      find: niveau
