# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1747
    level: 1
    title: Les confettis de Zoé
    picture: 🎊
    strand: geometry
    family: cut-again
    ages: [8, 10]
    difficulty: 1
    topics: [shapes, patterns]
    let: {n: 9, gain: 3 * n, fin: gain + 1}
    vary: {n: 5..13}
    text: >
      À chaque étape, Zoé coupe un seul de ses carrés en 4.

      À quelle étape aura-t-elle {fin} morceaux ?
    figure:
      kind: drawing
      points:
        A: [0, 0]
        B: [4, 0]
        C: [4, 4]
        D: [0, 4]
        E: [2, 0]
        F: [2, 4]
        G: [0, 2]
        H: [4, 2]
        I: [6, 0]
        J: [10, 0]
        K: [10, 4]
        L: [6, 4]
        M: [8, 0]
        N: [8, 4]
        O: [6, 2]
        P: [10, 2]
        Q: [9, 2]
        R: [9, 4]
        S: [8, 3]
        T: [10, 3]
      height: 28
      polygons: [A B C D, I J K L]
      segments: [E F, G H, M N, O P, Q R, S T]
      labels: [{label: Étape 1, at: [2, -0.8]}, {label: Étape 2, at: [8, -0.8]}]
      description: >
        À l'étape 1, un carré est coupé en quatre. À l'étape 2, un de ces quatre carrés est coupé en quatre à son tour.
    answer: 9
    reward: {strength: 1}
    hint: Le carré que l'on coupe disparaît. Combien de morceaux gagne-t-on vraiment ?
    explanation: >
      À chaque étape, 4 morceaux en remplacent un, donc Zoé en gagne 3. Partie d'un seul carré, elle doit en gagner
      {gain}. Il faut {gain} ÷ 3 = {answer} étapes.
    proof:
      start: {étape: 0, morceaux: 1}
      moves: [{if: morceaux < fin, set: {étape: étape + 1, morceaux: morceaux - 1 + 4}}]
      until: morceaux = fin
      find: étape
