# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17064
    level: 2
    title: Le tour troué
    picture: 🪄
    strand: arithmetic
    family: number-tricks
    ages: [12, 13]
    difficulty: 1
    topics: [algebra]
    let: {a: 7, k: 4, r: 2, ka: k * a, kr: k * r}
    vary: {a: 5..9, k: 3..6, r: 1..4}
    keep:
      - answer != a and answer != k
    text: >
      « Pense à un nombre. Ajoute {a}. Multiplie par {k}. Retire ⭐. Divise par {k}. Retire ton nombre de départ. Tu
      trouves {r} ! » Ce tour marche toujours.

      Quel nombre l'étoile cache-t-elle ?
    answer: 20
    reward: {strength: 1}
    hint: >
      Si le tour marche toujours, choisis le nombre de départ le plus facile.
    explanation: >
      Le tour marche aussi en partant de zéro : on obtient {a}, puis {ka}. Pour finir sur {r}, il faut avoir {kr} avant de
      diviser. L'étoile cache {ka} - {kr} = {answer}.
    proof:
      unknowns: {départ: real, étoile: real}
      given:
        - ((départ + a) * k - étoile) / k - départ = r
      find: étoile

  - number: 17065
    level: 2
    title: Dans quel ordre ?
    picture: ⚙️
    strand: arithmetic
    family: number-tricks
    ages: [12, 13]
    difficulty: 2
    topics: [algebra, negatives]
    let: {k: 5, x: -3, n: 8, a: k * n + x, b: k * (n + x), écart: b - a, j: k - 1}
    vary: {k: 4..7, x: -9..-2, n: 3..12}
    keep:
      - b != 0 and a != 0
    text: >
      Chaque dessin cache toujours le même nombre, positif ou négatif. Seules les parenthèses changent !

      Quel nombre cache l'étoile ?
    figure:
      kind: equations
      lines: ["{k} x 🐙 + ⭐ = {a}", "{k} x ( 🐙 + ⭐ ) = {b}"]
    answer: -3
    reward: {strength: 1}
    hint: >
      Combien d'étoiles y a-t-il vraiment dans la deuxième ligne ?
    explanation: >
      La deuxième ligne a autant de pieuvres, mais {k} étoiles au lieu d'une. Ces {j} étoiles de plus font passer de {a} à
      {b} : elles valent {écart}. Une étoile vaut {answer}.
    proof:
      unknowns: {pieuvre: real, étoile: real}
      given:
        - k * pieuvre + étoile = a
        - k * (pieuvre + étoile) = b
      find: étoile

  - number: 17067
    level: 3
    title: Le nombre et son reflet
    picture: 🪞
    strand: arithmetic
    family: number-tricks
    ages: [14, 17]
    difficulty: 3
    topics: [algebra, powers]
    let: {s: 5, carré: s^2}
    vary: {s: 3..12}
    text: >
      Le sphinx ajoute un nombre à son inverse, et trouve {s}. Puis il ajoute le carré de ce nombre au carré de son
      inverse.

      Combien trouve-t-il cette fois ?
    answer: 23
    reward: {strength: 1}
    hint: >
      Ne cherche pas le nombre. Élève la première somme au carré.
    explanation: >
      Le carré de la première somme contient les deux carrés, plus le double produit. Or un nombre multiplié par son
      inverse donne 1. Il reste donc {carré} - 2 = {answer}.
    proof:
      unknowns: {x: real}
      given:
        - x + 1 / x = s
      find: x^2 + (1 / x)^2
