# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1216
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
    reward: {agility: 1}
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

  - number: 1543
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
    reward: {intelligence: 1, strength: 1}
    hint: >
      Quand tu effaces un chiffre, les suivants avancent d'un rang. Quel rang compte le plus ?
    explanation: >
      Effacer le {a} ferait baisser les dixièmes. Effacer le {b} fait monter les centièmes de {b} à {c}, et cela compte
      plus que tout ce qui suit : on obtient {answer}.
    proof:
      unknowns: {rang: 1..5}
      firm: [rang]
      maximum: floor(n * 10^(rang - 1)) / 10^(rang - 1) + (n * 10^rang - floor(n * 10^rang)) / 10^(rang - 1)
