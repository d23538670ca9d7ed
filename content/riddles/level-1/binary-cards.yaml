# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1410
    level: 1
    title: Le mur aux secrets
    picture: 🧱
    strand: arithmetic
    family: binary-cards
    ages: [8, 9]
    difficulty: 3
    topics: [addition, algebra, algorithms]
    let: {a: 3, b: 8, c: 2, d: 7, x: a + b, y: c + d, z: a + c, tout: x + y}
    vary: {a: 1..6, b: 2..9, c: 1..6, d: 2..9}
    keep:
      - distinct(x, y, z, tout - z)
      - tout - z != y + z and tout - z != x + z and tout - z != abs(y - z) and tout - z != abs(x - z)
    text: >
      Dans une colonne, les deux cases coloriées cachent le même nombre. Les blanches sont vides. On a le total de trois
      lignes.

      Quel total manque ?
    figure: {kind: grid, cells: "# # . . | . . # # | # . # . | . # . #", right: "{x} {y} {z} ?", height: 28}
    answer: 15
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Réunis les deux premières lignes. Puis fais pareil avec les deux dernières.
    explanation: >
      Les deux premières lignes, ensemble, colorient chaque colonne une fois : {x} + {y} = {tout}. Les deux dernières
      aussi ! La dernière vaut donc {tout} - {z} = {answer}.
    proof:
      unknowns: {v1: real, v2: real, v3: real, v4: real}
      given:
        - >-
          (cell(figure, 1, 1) = "#") * v1 + (cell(figure, 1, 2) = "#") * v2 + (cell(figure, 1, 3) = "#") * v3 +
          (cell(figure, 1, 4) = "#") * v4 = x
        - >-
          (cell(figure, 2, 1) = "#") * v1 + (cell(figure, 2, 2) = "#") * v2 + (cell(figure, 2, 3) = "#") * v3 +
          (cell(figure, 2, 4) = "#") * v4 = y
        - >-
          (cell(figure, 3, 1) = "#") * v1 + (cell(figure, 3, 2) = "#") * v2 + (cell(figure, 3, 3) = "#") * v3 +
          (cell(figure, 3, 4) = "#") * v4 = z
      find: >-
        (cell(figure, 4, 1) = "#") * v1 + (cell(figure, 4, 2) = "#") * v2 + (cell(figure, 4, 3) = "#") * v3 +
        (cell(figure, 4, 4) = "#") * v4

  - number: 1518
    level: 1
    title: Compter en martien
    picture: 👽
    strand: patterns
    family: binary-cards
    ages: [10, 11]
    difficulty: 2
    topics: [multiplication, algorithms, patterns]
    let:
      lot: 1824
      k: 3
      cœur: replace(scatter(blank(1, 4), "⚫", k, lot), ".", "⚪")
      nombre: beside(beside("⚪", cœur), "⚪")
      # The Martian stands above the letters, so that the balls line up with those of the choices.
      modèle: beside("👽", nombre)
      bonne: beside(cœur, "⚪ ⚪")
      moitié: beside("⚪ ⚪", cœur)
      plus: beside(beside("⚫", cœur), "⚪")
      deux: overlay(replace(nombre, "⚪", "."), bonne)
    vary: {lot: 1..9999, k: 2..3}
    keep:
      - plus != deux
    text: >
      Chaque boule vaut le double de sa voisine de droite. On additionne les noires.

      Quel dessin vaut le double de celui-ci ?
    figure: {kind: row, items: "{modèle}", height: 8.5}
    kind: choice
    choices: ["{bonne}", "{plus}", "{deux}", "{moitié}"]
    answer: A
    reward: {intelligence: 1, strength: 1}
    hint: Comment doubler la valeur d'une seule boule noire ?
    explanation: >
      Pour doubler la somme, on double chaque boule noire : elle glisse d'un rang vers la gauche. Tout le dessin se
      décale, et on obtient le dessin {answer}.
    proof:
      given:
        - >-
          32 * (cell(choice, 1, 1) = "⚫") + 16 * (cell(choice, 1, 2) = "⚫") + 8 * (cell(choice, 1, 3) = "⚫") + 4 *
          (cell(choice, 1, 4) = "⚫") + 2 * (cell(choice, 1, 5) = "⚫") + 1 * (cell(choice, 1, 6) = "⚫") = 2 * (32 *
          (cell(nombre, 1, 1) = "⚫") + 16 * (cell(nombre, 1, 2) = "⚫") + 8 * (cell(nombre, 1, 3) = "⚫") + 4 *
          (cell(nombre, 1, 4) = "⚫") + 2 * (cell(nombre, 1, 5) = "⚫") + 1 * (cell(nombre, 1, 6) = "⚫"))
      find: choice

  - number: 1616
    level: 1
    title: Le dernier coffre de Nora
    picture: 💰
    strand: arithmetic
    family: binary-cards
    ages: [10, 11]
    difficulty: 1
    topics: [addition, patterns]
    let: {a: 7, n: 20, b: 2 * a, c: 4 * a, d: 8 * a, deux: a + b, trois: deux + c}
    vary: {a: 3..12, n: 15..30}
    keep:
      - n != c and n != a and n != b
    text: >
      Voici {n} coffres. De l'un au suivant, le nombre d'écus double. Nora prend le dernier coffre, et Tom tous les autres.

      Combien d'écus Nora a-t-elle de plus que Tom ?
    figure: {kind: row, shape: chest, height: 16, items: ["", "{b}", "{c}", "", ..., ""]}
    answer: 7
    unit: écus
    reward: {intelligence: 1}
    hint: Essaie avec trois coffres seulement, puis avec quatre.
    explanation: >
      Le premier coffre contient {a} écus. Avec trois coffres, l'écart est {c} - {deux} = {a} ; avec quatre, {d} - {trois} = {a}.
      Chaque coffre de plus ajoute autant à Tom qu'à Nora : l'écart reste de {answer} écus.
    proof:
      start: {rang: 2, nora: b, tom: b / 2}
      moves:
        - if: rang < n
          set: {rang: rang + 1, nora: 2 * nora, tom: tom + nora}
      until: rang = n
      find: nora - tom
