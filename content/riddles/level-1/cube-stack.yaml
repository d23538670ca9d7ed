# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 103
    level: 1
    title: Le chantier de Caboche
    picture: 🗿
    strand: geometry
    family: cube-stack
    ages: [8, 10]
    difficulty: 2
    topics: [solids, space]
    let:
      a: 2
      b: 2
      c: 1
      d: 2
      e: 1
      f: 0
      haut: (a < 3) + (b < 3) + (c < 3) + (d < 3) + (e < 3) + (f < 3)
      milieu: (a < 2) + (b < 2) + (c < 2) + (d < 2) + (e < 2) + (f < 2)
      en_bas: if(f = 0, "il en manque 1", "tout est plein")
    vary: {a: 2..3, b: 1..3, c: 1..b, d: 1..3, e: 1..2, f: 0..1}
    keep: [b <= a, c <= b, d <= a, e <= d, e <= b, f <= c]
    text: >
      Caboche veut un gros cube plein, de 3 cubes de côté. Combien de petits cubes manque-t-il ?
    figure:
      kind: cubes
      heights: |
        3 3 {a}
        3 {b} {c}
        {d} {e} {f}
    answer: 10
    unit: cubes
    reward: {agility: 2}
    hint: >
      Combien de cubes faut-il pour un étage plein ? Cherche les places vides, étage par étage.
    explanation: >
      Il manque {haut} {haut|cube|cubes} à l'étage du haut et {milieu} à celui du milieu.
      En bas, {en_bas}. En tout, il en manque {answer}.
    proof:
      unknowns: {manque: 0..27}
      given:
        - 3 + 3 + a + 3 + b + c + d + e + f + manque = 3 * 3 * 3
      find: manque

  - number: 129
    level: 1
    title: Les caisses du port
    picture: ⚓
    strand: geometry
    family: cube-stack
    ages: [9, 11]
    difficulty: 3
    topics: [solids, multiplication]
    let: {a: 5, b: 4, c: 3, d: 3, e: 2, f: 1, somme: a + b + c + d + e + f, pile: somme / 6}
    vary: {a: 4..5, b: 2..a, c: 1..b, d: 1..a, e: 1..d, f: [1]}
    keep: [somme mod 6 = 0, e < b, d < a]
    text: >
      Tu veux mettre ces 6 piles à la même hauteur. Combien de cubes dois-tu déplacer, au minimum ?
    figure:
      kind: cubes
      heights: |
        {a} {b} {c}
        {d} {e} {f}
    answer: 3
    unit: cubes
    reward: {intelligence: 2, strength: 2}
    hint: Compte tous les cubes, même cachés. Quelle sera la hauteur de chaque pile ?
    explanation: >
      Il y a {a} + {b} + {c} + {d} + {e} + {f} = {somme} cubes. Chacune des 6 piles doit donc en avoir {pile}.
      On déplace seulement les cubes qui dépassent cette hauteur : il y en a {answer}.
    proof:
      unknowns: {h: 0..9}
      given:
        - 6 * h = a + b + c + d + e + f
      find: max(a - h, 0) + max(b - h, 0) + max(c - h, 0) + max(d - h, 0) + max(e - h, 0) + max(f - h, 0)

  - number: 143
    level: 1
    title: Le trône de glace
    picture: 🧊
    strand: geometry
    family: cube-stack
    ages: [8, 9]
    difficulty: 1
    topics: [solids, space]
    let: {a: 3, b: 2, c: 2, d: 1}
    vary: {a: 3..4, b: 2..a, c: 2..3, d: 1..2}
    keep: [d < b, d < c]
    text: >
      Ces quatre piles de cubes sont posées sur le sol. Combien de cubes y a-t-il en tout ?
    figure:
      kind: cubes
      heights: |
        {a} {b}
        {c} {d}
    answer: 8
    unit: cubes
    reward: {strength: 1}
    hint: Compte pile par pile. Les cubes du haut sont posés sur d'autres cubes.
    explanation: >
      Il y a 4 piles. Celle du fond a {a} cubes, même si on ne les voit pas tous.
      En tout, {a} + {b} + {c} + {d} = {answer} cubes.
    proof:
      find: a + b + c + d
