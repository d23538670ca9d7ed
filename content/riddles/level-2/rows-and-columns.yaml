# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2441
    level: 2
    title: Les deux barques
    picture: 🛶
    strand: logic
    family: rows-and-columns
    ages: [12, 13]
    difficulty: 3
    topics: [logic]
    let: {a: 6, b: 5, jeu: 2, n: a + b + 1 + jeu, quai: 'blank(1, n)', sûr_a: a - jeu, sûr_b: b - jeu}
    vary: {a: 4..8, b: 4..7, jeu: 2..3}
    keep:
      - n <= 17
      - a != b
    text: >
      Dans ce canal de {n} cases, une barque couvre {a} cases. Plus à droite, une autre en couvre {b}. Au moins une case
      libre les sépare.

      Combien de cases sont couvertes à coup sûr, où que soient les barques ?
    figure: {kind: grid, cells: "{quai}"}
    answer: 7
    unit: cases
    reward: {intelligence: 3, strength: 1}
    hint: Pousse les deux barques tout à gauche, puis tout à droite.
    explanation: >
      Entre tout à gauche et tout à droite, chaque barque ne glisse que de {jeu} cases. La première couvre donc toujours
      {a} - {jeu} = {sûr_a} {sûr_a|case|cases}, et la seconde {b} - {jeu} = {sûr_b}. Cela en fait {answer}.
    proof:
      unknowns: {case: 1..n}
      given:
        - n - a - b <= 4
        - a + b + 1 > n or 0 < case <= a + 0 or a + 1 < case <= a + b + 1
        - a + b + 2 > n or 0 < case <= a + 0 or a + 2 < case <= a + b + 2
        - a + b + 2 > n or 1 < case <= a + 1 or a + 2 < case <= a + b + 2
        - a + b + 3 > n or 0 < case <= a + 0 or a + 3 < case <= a + b + 3
        - a + b + 3 > n or 1 < case <= a + 1 or a + 3 < case <= a + b + 3
        - a + b + 3 > n or 2 < case <= a + 2 or a + 3 < case <= a + b + 3
        - a + b + 4 > n or 0 < case <= a + 0 or a + 4 < case <= a + b + 4
        - a + b + 4 > n or 1 < case <= a + 1 or a + 4 < case <= a + b + 4
        - a + b + 4 > n or 2 < case <= a + 2 or a + 4 < case <= a + b + 4
        - a + b + 4 > n or 3 < case <= a + 3 or a + 4 < case <= a + b + 4
      firm: [case]
      count: case
