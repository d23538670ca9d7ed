# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1307
    level: 1
    title: Le grimoire grignoté
    picture: 🐭
    strand: counting
    family: two-sides
    ages: [8, 9]
    difficulty: 1
    topics: [counting, addition]
    let: {feuilles: 4, gauche: 12, pages: 2 * feuilles, droite: gauche + pages + 1, première: gauche + 1, dernière: droite - 1}
    vary: {feuilles: 3..8, gauche: 10..40 step 2}
    text: >
      Une souris a mangé des feuilles de ce livre. Maintenant, ces deux pages sont côte à côte.

      Combien de feuilles de papier a-t-elle mangées ?
    figure:
      kind: drawing
      height: 22
      points: {A: [0, 0.6], B: [5, 0], C: [10, 0.6], D: [10, 5.6], E: [5, 5], F: [0, 5.6]}
      polygons: [{points: A B E F, label: "page {gauche}"}, {points: B C D E, label: "page {droite}"}]
      description: >
        Un livre ouvert. À gauche, on lit « page {gauche} », et à droite, « page {droite} ».
    answer: 4
    unit: feuilles
    reward: {strength: 1}
    hint: Écris les numéros qui manquent. Puis regarde une feuille d'un vrai livre.
    explanation: >
      Il manque les pages {première} à {dernière}, soit {pages} pages. Une feuille porte deux pages, une de chaque côté :
      la souris a mangé {answer} feuilles.
    proof:
      start: {page_de_droite: gauche + 1}
      moves:
        - set: {page_de_droite: page_de_droite + 2}
      until: page_de_droite = droite
      minimum: cost

  - number: 1427
    level: 1
    title: Les jetons à deux faces
    picture: 🪙
    strand: logic
    family: two-sides
    ages: [8, 10]
    difficulty: 2
    topics: [logic]
    let:
      lot: 1
      dessins: shuffle("⭐ 🌙 🔔 🔑 ☂️ 🐟", lot)
      a: cell(dessins, 1, 1)
      b: cell(dessins, 1, 2)
      c: cell(dessins, 1, 3)
      d: cell(dessins, 1, 4)
      e: cell(dessins, 1, 5)
      f: cell(dessins, 1, 6)
    vary: {lot: 1..9999}
    text: >
      Trois jetons portent six dessins, un par face. À chaque lancer, ils retombent en désordre.

      Qu'y a-t-il au dos de {a} ?
    figure:
      kind: table
      headings: left
      height: 25
      rows:
        - [1er lancer, "{a}", "{b}", "{c}"]
        - [2e lancer, "{f}", "{d}", "{b}"]
        - [3e lancer, "{e}", "{f}", "{a}"]
    kind: choice
    choices: ["{b}", "{c}", "{f}", "{e}", "{d}"]
    answer: E
    reward: {intelligence: 2}
    hint: Peut-on voir en même temps les deux faces d'un jeton ?
    explanation: >
      On ne voit jamais ensemble les deux faces d'un jeton. Or on voit {a} avec {b} et {c}, puis avec {e} et {f}. Au dos,
      il ne peut y avoir que {d}.
    proof:
      unknowns: {ja: 1..3, jb: 1..3, jc: 1..3, jd: 1..3, je: 1..3, jf: 1..3}
      given:
        - (ja = 1) + (jb = 1) + (jc = 1) + (jd = 1) + (je = 1) + (jf = 1) = 2
        - (ja = 2) + (jb = 2) + (jc = 2) + (jd = 2) + (je = 2) + (jf = 2) = 2
        - distinct(ja, jb, jc)
        - distinct(jf, jd, jb)
        - distinct(je, jf, ja)
      firm: [ja, jb, jc, jd, je, jf]
      find: if(jb = ja, b, if(jc = ja, c, if(jd = ja, d, if(je = ja, e, f))))
