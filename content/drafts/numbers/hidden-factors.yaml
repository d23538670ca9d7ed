# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17028
    level: 1
    title: Le triangle de la fée
    picture: 🔺
    strand: arithmetic
    family: hidden-factors
    ages: [8, 9]
    difficulty: 3
    topics: [multiplication, multiples]
    let: {a: 4, b: 6, c: 9, ab: a * b, ac: a * c, bc: b * c}
    vary: {a: 2..9, b: 3..9, c: 3..9}
    keep:
      - distinct(a, b, c)
      - gcd(b, c) > 1 or a = 4 or a = 6 or a = 8
    text: >
      Chaque coin cache un nombre. En multipliant deux coins, on trouve le nombre écrit entre eux.

      Quel nombre est en haut ?
    figure:
      kind: network
      height: 32
      nodes:
        A: {at: [2, 2.6], label: "?"}
        B: {at: [0, 0], label: ""}
        C: {at: [4, 0], label: ""}
      edges:
        - {nodes: A B, label: "{ab}"}
        - {nodes: A C, label: "{ac}"}
        - {nodes: B C, label: "{bc}"}
    answer: 4
    reward: {strength: 1}
    hint: >
      Dans quelles tables trouves-tu à la fois {ab} et {ac} ? Vérifie ensuite le bas.
    explanation: >
      {ab} et {ac} sont tous les deux dans la table du nombre du haut. Avec {answer} en haut, on trouve {b} et {c} en bas,
      et c'est le seul essai qui donne {b} × {c} = {bc}.
    proof:
      unknowns: {x: 1..81, y: 1..81, z: 1..81}
      given:
        - x * y = ab
        - x * z = ac
        - y * z = bc
      firm: [x, y, z]
      find: x

  - number: 17042
    level: 1
    title: Les cartes du renard
    picture: 🦊
    strand: logic
    family: hidden-factors
    ages: [10, 11]
    difficulty: 3
    topics: [multiples, multiplication, logic]
    let: {a: 3, b: 8, c: 2, d: 6, e: 5, f: 7, p: a * b, q: c * d, r: e * f}
    vary: {a: [2, 3, 4], b: [4, 6, 8, 9], c: [2, 3, 4], d: [4, 6, 8, 9], e: [5, 7], f: 2..9}
    keep:
      - distinct(a, b, c, d, e, f) and p != q
      - (p = 12 or p = 18 or p = 24) and (q = 12 or q = 18 or q = 24 or q = 16 or q = 36)
    text: >
      Huit cartes sont numérotées de 2 à 9. Chaque animal en prend deux. Trois annoncent le produit de leurs cartes.

      Quelle est la somme des cartes du renard ?
    figure:
      kind: row
      height: 20
      items:
        - {label: 🐻, caption: "{p}"}
        - {label: 🐰, caption: "{q}"}
        - {label: 🐸, caption: "{r}"}
        - {label: 🦊, caption: "…"}
    answer: 13
    reward: {strength: 1}
    hint: >
      Commence par le produit qui ne s'obtient que d'une façon. Chaque carte ne sert qu'une fois.
    explanation: >
      La grenouille a forcément {e} et {f}. Sans reprendre une carte, il faut ensuite {a} × {b} = {p} et {c} × {d} = {q}.
      Le renard a les deux cartes qui restent : leur somme est {answer}.
    proof:
      unknowns: {g: 2..9, h: 2..9, i: 2..9, j: 2..9, k: 2..9, l: 2..9, x: 2..9, y: 2..9}
      given:
        - g < h and g * h = p
        - i < j and i * j = q
        - k < l and k * l = r
        - x < y and distinct(g, h, i, j, k, l, x, y)
      firm: [g, h, i, j, k, l, x, y]
      find: x + y

  - number: 17044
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

  - number: 17043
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
    reward: {strength: 1}
    hint: >
      Ce produit a bien peu de facteurs. Quels nombres peut-on ajouter sans le faire grandir ?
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
