# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2246
    level: 2
    title: Remonter la machine
    picture: 🕳️
    strand: arithmetic
    family: number-machines
    ages: [12, 13]
    difficulty: 2
    topics: [algorithms, multiples]
    let: {k: 3, n: 15, a: 2 * n, b: 4 * n, c: a - k, x: 8 * n, y: b - k, z: 2 * c}
    vary: {k: [3, 5, 7], n: 5..15 step 2}
    keep:
      - n > k
    text: >
      Si un nombre est pair, la machine le divise par 2. Sinon, elle lui ajoute {k}. Un nombre entier y passe trois fois
      de suite et devient {n}.

      Trouve tous les départs possibles.
    figure:
      kind: network
      nodes:
        A: {at: [0, 0], label: "?"}
        B: {at: [2, 0], label: ""}
        C: {at: [4, 0], label: ""}
        D: {at: [6, 0], label: "{n}"}
      edges: [{nodes: A B C D, arrow: true}]
      description: >
        Quatre ronds à la suite, reliés par trois flèches. Le premier porte un point d'interrogation, les deux suivants
        sont vides, et le dernier porte {n}.
    kind: set
    answer: [54, 57, 120]
    reward: {strength: 1, agility: 1}
    hint: Remonte étape par étape. Un nombre impair peut-il venir d'une addition ?
    explanation: >
      L'addition donne toujours un nombre pair : {n} vient donc de {a}, qui vient de {b} ou de {c}. Enfin, {b} vient de
      {x} ou de {y}, mais {c}, impair, ne vient que de {z}.
    proof:
      start: {départ: 1, t: 1, passages: 0}
      moves:
        - {if: passages = 0 and départ < 10 * n, set: {départ: départ + 1, t: t + 1}}
        - {if: passages < 3, set: {t: "if(t mod 2 = 0, t / 2, t + k)", passages: passages + 1}}
      until: passages = 3 and t = n
      firm: [passages]
      all: départ

  - number: 2326
    level: 2
    title: Les machines jumelles
    picture: ⚙️
    strand: arithmetic
    family: number-machines
    ages: [12, 13]
    difficulty: 1
    topics: [algebra, algorithms]
    let: {k: 14, m: 5, écart: (m - 1) * k, f: m - 1}
    vary: {k: 4..15, m: 3..6}
    text: >
      Léa et Sami partent du même nombre, et chacun suit ses flèches. La lettre n cache le même nombre pour les deux. À
      la fin, Léa obtient {écart} de plus que Sami.

      Combien vaut n ?
    figure:
      kind: network
      height: 21
      nodes:
        A: {at: [0, 1.2], label: Léa}
        B: {at: [2.5, 1.2], label: "+ n"}
        C: {at: [5, 1.2], label: "× {m}"}
        D: {at: [0, 0], label: Sami}
        E: {at: [2.5, 0], label: "× {m}"}
        F: {at: [5, 0], label: "+ n"}
      edges: [{nodes: A B C, arrow: true}, {nodes: D E F, arrow: true}]
      description: >
        Deux chemins de flèches. Celui de Léa : plus n, puis fois {m}. Celui de Sami : fois {m}, puis plus n.
    answer: 14
    reward: {strength: 1}
    hint: Essaie avec le départ le plus simple possible.
    explanation: >
      Le départ est multiplié par {m} chez les deux : il ne compte pas. Le nombre ajouté compte {m} fois chez Léa, et
      une seule fois chez Sami. L'écart le contient donc {f} fois : {écart} ÷ {f} = {answer}.
    proof:
      unknowns: {x: real, ajout: real}
      given:
        - (x + ajout) * m = x * m + ajout + écart
      find: ajout
