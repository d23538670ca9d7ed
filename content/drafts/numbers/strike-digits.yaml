# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17006
    level: 1
    title: La souris croque
    picture: 🐭
    strand: arithmetic
    family: strike-digits
    ages: [8, 9]
    difficulty: 1
    topics: [place-value]
    let: {a: 4, b: 7, c: 2, d: 5, e: 9, f: 3}
    vary: {a: 2..5, b: 6..7, c: 0..4, d: 3..6, e: 8..9, f: 1..5}
    keep:
      - distinct(a, b, c, d, e, f)
    text: >
      La souris mange trois cartes. Les trois autres se rapprochent, sans changer d'ordre.

      Quel est le plus grand nombre qui peut rester ?
    figure: {kind: row, shape: card, items: ["{a}", "{b}", "{c}", "{d}", "{e}", "{f}"]}
    answer: 793
    reward: {strength: 1}
    hint: >
      Le chiffre des centaines compte le plus. Mais il faut encore deux cartes après lui.
    explanation: >
      Le {e} ne peut pas être en tête : il n'a qu'une carte après lui. Le meilleur chiffre des centaines est {b}, puis on
      garde {e} et {f} : {answer}.
    proof:
      unknowns: {i: 1..6, j: 1..6, k: 1..6}
      given:
        - i < j < k
      firm: [i, j, k]
      maximum: 100 * cell(figure, 1, i) + 10 * cell(figure, 1, j) + cell(figure, 1, k)

  - number: 17008
    level: 1
    title: Un coup d'éponge
    picture: 🧽
    strand: arithmetic
    family: strike-digits
    ages: [10, 11]
    difficulty: 1
    topics: [decimals, place-value]
    let: {u: 3, a: 7, b: 4, c: 6, d: 1, e: 8, n: u + a / 10 + b / 100 + c / 1000 + d / 10000 + e / 100000}
    vary: {u: 2..9, a: 5..9, b: 2..5, c: 4..8, d: 0..1, e: 3..9}
    keep:
      - a > b and c > b
      - distinct(a, b, c, d, e)
    text: >
      Voici un nombre : {n}. Tu dois effacer un seul de ses chiffres, à droite de la virgule. Les autres se resserrent.

      Quel est le plus grand nombre que tu peux obtenir ?
    answer: 3.7618
    reward: {strength: 1}
    hint: >
      Quand tu effaces un chiffre, les suivants avancent d'un rang. Quel rang compte le plus ?
    explanation: >
      Effacer le {a} ferait baisser les dixièmes. Effacer le {b} fait monter les centièmes de {b} à {c}, et cela compte
      plus que tout ce qui suit : on obtient {answer}.
    proof:
      unknowns: {rang: 1..5}
      firm: [rang]
      maximum: floor(n * 10^(rang - 1)) / 10^(rang - 1) + (n * 10^rang - floor(n * 10^rang)) / 10^(rang - 1)

  - number: 17009
    level: 1
    title: Deux coups de ciseaux
    picture: ✂️
    strand: arithmetic
    family: strike-digits
    ages: [10, 11]
    difficulty: 2
    topics: [place-value, addition]
    let:
      a: 5
      b: 8
      c: 3
      d: 1
      e: 9
      f: 2
      g: 6
      n: a * 10^6 + b * 10^5 + c * 10^4 + d * 1000 + e * 100 + f * 10 + g
      t: min(a, c, e)
      x: if(t = a, 100 * a + 10 * b + c, 10 * a + b)
      z: if(t = e, 100 * e + 10 * f + g, 10 * f + g)
      y: if(t = a, 10 * d + e, if(t = c, 100 * c + 10 * d + e, 10 * c + d))
    vary: {a: 2..9, b: 1..9, c: 2..9, d: 1..9, e: 2..9, f: 1..9, g: 1..9}
    keep:
      - distinct(a, b, c, d, e, f, g)
      - answer = x + y + z
      - min(b, d, f) = 1
      - t != a
    text: >
      Coupe ce ruban en trois morceaux, puis additionne les trois nombres obtenus.

      Quelle est la plus petite somme possible ?
    figure: {kind: grid, cells: "{a} {b} {c} {d} {e} {f} {g}"}
    answer: 403
    reward: {strength: 1}
    hint: >
      Un morceau aura trois chiffres ou plus. Par quel chiffre vaut-il mieux qu'il commence ?
    explanation: >
      Le mieux est d'avoir un seul morceau de trois chiffres, et deux de deux chiffres. Le grand morceau commence alors
      par {a}, {c} ou {e} : on choisit {t}. Cela donne {x} + {y} + {z} = {answer}.
    proof:
      unknowns: {i: 1..6, j: 1..6}
      given:
        - j < i
      firm: [i, j]
      minimum: floor(n / 10^i) + floor((n mod 10^i) / 10^j) + n mod 10^j
