# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2333
    level: 2
    title: La quatrième carte
    picture: 🎩
    strand: arithmetic
    family: pairs-that-match
    ages: [12, 14]
    difficulty: 3
    topics: [negatives, addition]
    let: {a: -5, b: -2, c: 6, x: a + b - c, y: a + c - b, z: b + c - a}
    vary: {a: -9..-3, b: -4..3, c: 2..9}
    keep:
      - a < b < c and b != 0
      - distinct(a, b, c, x, y, z)
    text: >
      Ces quatre cartes peuvent former deux paires de même somme. La dernière porte un nombre positif ou négatif.

      Trouve tous les nombres qu'elle peut porter.
    figure: {kind: row, shape: card, height: 16, items: ["{b}", "{c}", "{a}", "?"]}
    kind: set
    answer: [-13, 3, 9]
    reward: {intelligence: 3}
    hint: >
      La carte cachée peut faire la paire avec n'importe laquelle des autres.
    explanation: >
      Il y a un cas par partenaire. Avec {c}, il faut {x} ; avec {b}, il faut {y} ; avec {a}, il faut {z}. Chaque fois, la
      paire a la même somme que les deux autres cartes.
    proof:
      unknowns: {n: -99..99}
      given:
        - n + a = b + c or n + b = a + c or n + c = a + b
      all: n
