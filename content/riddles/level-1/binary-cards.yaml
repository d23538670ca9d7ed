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
    let:
      lot: 11
      valeurs: shuffle("1 2 4 8 16", lot)
      a: cell(valeurs, 1, 1)
      b: cell(valeurs, 1, 2)
      c: cell(valeurs, 1, 3)
      d: cell(valeurs, 1, 4)
      e: cell(valeurs, 1, 5)
      x: a + b
      y: c + d + e
      z: a + d
      tout: x + y
    vary: {lot: 1..9999}
    keep:
      - distinct(x, y, z, tout - z)
      - tout - z != y + z and tout - z != x + z and tout - z != abs(y - z) and tout - z != abs(x - z)
    text: >
      Dans une même colonne, les cases coloriées cachent le même nombre. À droite, on lit le total de chaque ligne.

      Quel est le dernier total ?
    figure: {kind: grid, cells: "# # . . . | . . # # # | # . . # . | . # # . #", right: "{x} {y} {z} ?", height: 28}
    answer: 28
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Réunis les deux premières lignes. Puis fais pareil avec les deux dernières.
    explanation: >
      Les deux premières lignes, ensemble, colorient chaque colonne une fois : {x} + {y} = {tout}. Les deux dernières
      aussi ! La dernière vaut donc {tout} - {z} = {answer}.
    proof:
      unknowns: {v1: real, v2: real, v3: real, v4: real, v5: real}
      given:
        - >-
          (cell(figure, 1, 1) = "#") * v1 + (cell(figure, 1, 2) = "#") * v2 + (cell(figure, 1, 3) = "#") * v3 +
          (cell(figure, 1, 4) = "#") * v4 + (cell(figure, 1, 5) = "#") * v5 = x
        - >-
          (cell(figure, 2, 1) = "#") * v1 + (cell(figure, 2, 2) = "#") * v2 + (cell(figure, 2, 3) = "#") * v3 +
          (cell(figure, 2, 4) = "#") * v4 + (cell(figure, 2, 5) = "#") * v5 = y
        - >-
          (cell(figure, 3, 1) = "#") * v1 + (cell(figure, 3, 2) = "#") * v2 + (cell(figure, 3, 3) = "#") * v3 +
          (cell(figure, 3, 4) = "#") * v4 + (cell(figure, 3, 5) = "#") * v5 = z
      find: >-
        (cell(figure, 4, 1) = "#") * v1 + (cell(figure, 4, 2) = "#") * v2 + (cell(figure, 4, 3) = "#") * v3 +
        (cell(figure, 4, 4) = "#") * v4 + (cell(figure, 4, 5) = "#") * v5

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
    figure: {kind: row, items: "{nombre}", height: 8}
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
    title: Les sept pièces de Nora
    picture: 💰
    strand: arithmetic
    family: binary-cards
    ages: [10, 11]
    difficulty: 1
    topics: [addition, algorithms]
    let:
      reste: 19
      prix: 127 - reste
      combien: >-
        reste mod 2 + floor(reste / 2) mod 2 + floor(reste / 4) mod 2 + floor(reste / 8) mod 2 + floor(reste / 16) mod 2
    vary: {reste: 5..28}
    keep:
      - 2 <= combien <= 3
    text: >
      Nora a ces sept pièces : 127 écus en tout. Elle paie exactement {prix} écus, sans qu'on lui rende de monnaie.

      Quelles pièces garde-t-elle ?
    figure: {kind: row, shape: bead, items: [1, 2, 4, 8, 16, 32, 64]}
    kind: set
    answer: [1, 2, 16]
    reward: {intelligence: 1}
    hint: Combien d'écus lui reste-t-il ?
    explanation: >
      Plutôt que de fabriquer {prix}, on cherche ce qui reste : 127 - {prix} = {reste} écus. Une seule façon de les
      faire avec ces pièces : {answer}.
    proof:
      unknowns: {b1: 0..1, b2: 0..1, b3: 0..1, b4: 0..1, b5: 0..1, b6: 0..1, b7: 0..1, k: 1..7}
      given:
        - >-
          b1 * cell(figure, 1, 1) + b2 * cell(figure, 1, 2) + b3 * cell(figure, 1, 3) + b4 * cell(figure, 1, 4) + b5 *
          cell(figure, 1, 5) + b6 * cell(figure, 1, 6) + b7 * cell(figure, 1, 7) = prix
        - >-
          (k = 1 and b1 = 0) or (k = 2 and b2 = 0) or (k = 3 and b3 = 0) or (k = 4 and b4 = 0) or (k = 5 and b5 = 0) or
          (k = 6 and b6 = 0) or (k = 7 and b7 = 0)
      firm: [b1, b2, b3, b4, b5, b6, b7, k]
      all: cell(figure, 1, k)
