# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3238
    level: 3
    title: Le duel des géants
    picture: 🌌
    strand: arithmetic
    family: great-powers
    ages: [14, 16]
    difficulty: 2
    topics: [powers]
    let:
      a: 8
      b: 5
      p: 6
      q: 15
      chiffres: '"¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹"'
      ea: cell(chiffres, 1, a)
      eb: cell(chiffres, 1, b)
      va: 2^a
      vb: 3^b
      vp: p^3
      vq: q^2
    vary: {a: 6..8, b: 4..5, p: 5..7, q: 10..19}
    keep:
      - distinct(va, vb, vp, vq)
      - max(va, vb, vp, vq) < 2.2 * min(va, vb, vp, vq)
      - vq != max(va, vb, vp, vq) or q < 16
    text: >
      Quatre géants se vantent du nombre d'étoiles qu'ils ont comptées.

      Lequel de ces nombres est le plus grand ?
    kind: choice
    choices:
      - {text: "2{ea}⁰", value: 2^(10 * a)}
      - {text: "3{eb}⁰", value: 3^(10 * b)}
      - {text: "{p}³⁰", value: p^30}
      - {text: "{q}²⁰", value: q^20}
    answer: A
    reward: {intelligence: 2}
    hint: >
      Les quatre exposants sont des multiples d'un même nombre.
    explanation: >
      Ce sont les puissances dixièmes de 2{ea}, 3{eb}, {p}³ et {q}². Il suffit donc de comparer {va}, {vb}, {vp} et {vq} :
      le plus grand est le nombre {answer}.
    proof:
      maximum: choice

  - number: 3243
    level: 3
    title: Les essaims géants
    picture: 🐝
    strand: arithmetic
    family: great-powers
    ages: [14, 16]
    difficulty: 1
    topics: [powers, patterns]
    let:
      n: 5
      j: 2
      m: 9
      base: 2^j
      chiffres: '"¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹"'
      e: cell(chiffres, 1, n)
      f: cell(chiffres, 1, n + 1)
      g: cell(chiffres, 1, n + 2)
      h: cell(chiffres, 1, m)
      fin: j * m
    vary: {n: 3..7, j: 2..3, m: 6..9}
    keep:
      - fin <= 24 and answer >= 7 and answer != m
    text: >
      Une ruche a 2{e} abeilles. Un essaim de 2{e} abeilles la rejoint, puis un de 2{f}, un de 2{g}, et ainsi de suite. À
      la fin, la ruche a {base}{h} abeilles.

      Combien d'essaims l'ont rejointe ?
    answer: 13
    unit: essaims
    reward: {intelligence: 1}
    hint: >
      Écris 2{e} + 2{e} comme une seule puissance de 2. Puis ajoute l'essaim suivant.
    explanation: >
      Chaque essaim est aussi gros que la ruche : il la double, et l'exposant augmente de 1. Or {base}{h} est 2 à la
      puissance {j} × {m}, soit {fin}. Il faut {fin} - {n} = {answer} essaims.
    proof:
      start: {ruche: 2^n, essaims: 0}
      moves:
        - set: {ruche: ruche + 2^(n + essaims), essaims: essaims + 1}
      until: ruche = base^m
      find: essaims
