# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2237
    level: 2
    title: Les cinq scorpions
    picture: 🦂
    strand: arithmetic
    family: hidden-factors
    ages: [12, 14]
    difficulty: 3
    topics: [negatives, multiples]
    let: {q: 2, k: -7, p: q * q * k, taille: abs(p), borne: floor(taille / 4), sans: abs(k)}
    vary: {q: 2..3, k: [-17, -13, -11, -7, -5, 5, 7, 11, 13]}
    keep:
      - taille < 70
    text: >
      Cinq scorpions portent cinq nombres entiers tous différents, positifs ou négatifs. Le produit des cinq nombres est
      {p}.

      Quelle est leur somme ?
    answer: -7
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Ce produit a bien peu de facteurs. Par quels nombres peut-on multiplier sans s'éloigner de zéro ?
    explanation: >
      {taille} = {q} × {q} × {sans} n'a que trois facteurs premiers : il faut donc aussi 1 et -1, et les deux {q} doivent
      être de signes contraires. Ces quatre nombres ont pour somme 0, et le cinquième est {answer}.
    proof:
      unknowns: {a: -borne..borne, b: -borne..borne, c: -borne..borne, d: -borne..borne}
      given:
        - taille mod abs(a) = 0
        - a < b and taille mod abs(a * b) = 0
        - b < c and taille mod abs(a * b * c) = 0
        - c < d and taille mod abs(a * b * c * d) = 0
        - d < p / (a * b * c * d)
      firm: [a, b, c, d]
      find: a + b + c + d + p / (a * b * c * d)
      # Four different whole numbers have a product of 4 or more, sign aside: none of the five is past `borne`.

  - number: 2438
    level: 2
    title: La pioche du vampire
    picture: 🦇
    strand: arithmetic
    family: hidden-factors
    ages: [12, 13]
    difficulty: 1
    topics: [negatives, multiplication]
    let: {a: -8, b: -5, c: -2, d: 3, e: 4, f: 6, ab: a * b, de: d * e}
    vary: {a: -9..-6, b: -5..-4, c: -3..-1, d: 2..3, e: 4..5, f: 6..9}
    keep:
      - distinct(-a, -b, -c, d, e, f)
    text: >
      Le vampire choisit trois de ces cartes, et multiplie leurs trois nombres.

      Quel est le plus grand résultat qu'il peut obtenir ?
    figure: {kind: row, shape: card, items: ["{d}", "{b}", "{f}", "{c}", "{e}", "{a}"]}
    answer: 240
    reward: {strength: 1}
    hint: >
      Les trois plus grandes cartes ne sont peut-être pas les meilleures.
    explanation: >
      Deux négatifs donnent un produit positif : ({a}) × ({b}) = {ab}, bien mieux que {d} × {e} = {de}. Avec la plus
      grande carte, on obtient {ab} × {f} = {answer}.
    proof:
      unknowns: {x: [a, b, c, d, e, f], y: [a, b, c, d, e, f], z: [a, b, c, d, e, f]}
      given:
        - x < y < z
      maximum: x * y * z
