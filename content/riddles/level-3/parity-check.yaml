# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3226
    level: 3
    title: Le code mal recopié
    picture: 📇
    strand: arithmetic
    family: parity-check
    ages: [14, 16]
    difficulty: 2
    topics: [algebra, multiples, algorithms]
    let:
      lot: 7424
      chiffres: shuffle("1 2 3 4 5 6 7 8 9", lot)
      a: cell(chiffres, 1, 1)
      b: cell(chiffres, 1, 2)
      c: cell(chiffres, 1, 3)
      d: cell(chiffres, 1, 4)
      e: cell(chiffres, 1, 5)
      i: 3
      vrai: part(chiffres, 1, 1, 1, 5)
      x: cell(vrai, 1, i)
      y: cell(vrai, 1, i + 1)
      copie: put(put(vrai, 1, i, y), 1, i + 1, x)
      total: a + 2 * b + 3 * c + 4 * d + 5 * e
      lu: total + x - y
      écart: y - x
    vary: {lot: 1..9999, i: 1..4}
    text: >
      Pour contrôler un code, on multiplie chaque chiffre par son rang, puis on additionne. Le vrai code donne {total}.
      Dans cette copie, deux chiffres voisins ont été échangés.

      Quel est le vrai code ?
    figure: {kind: grid, cells: "{copie}", top: ×1 ×2 ×3 ×4 ×5, height: 18}
    answer: 79352
    reward: {strength: 2}
    hint: De combien le total change-t-il quand on échange deux voisins ?
    explanation: >
      La copie donne {lu}. Échanger deux voisins ajoute au total celui de gauche moins celui de droite. Il faut ajouter
      {écart} : seuls {y} et {x} conviennent, et le code est {answer}.
    proof:
      unknowns: {k: 1..4}
      given:
        - >-
          1 * cell(figure, 1, 1 + (k = 1) - (k = 0)) + 2 * cell(figure, 1, 2 + (k = 2) - (k = 1)) + 3 * cell(figure, 1,
          3 + (k = 3) - (k = 2)) + 4 * cell(figure, 1, 4 + (k = 4) - (k = 3)) + 5 * cell(figure, 1, 5 + (k = 5) - (k =
          4)) = total
      firm: [k]
      find: >-
        10000 * cell(figure, 1, 1 + (k = 1) - (k = 0)) + 1000 * cell(figure, 1, 2 + (k = 2) - (k = 1)) + 100 *
        cell(figure, 1, 3 + (k = 3) - (k = 2)) + 10 * cell(figure, 1, 4 + (k = 4) - (k = 3)) + 1 * cell(figure, 1, 5 +
        (k = 5) - (k = 4))
