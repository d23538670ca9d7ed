# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2414
    level: 2
    title: Le mur de lumières
    picture: 💡
    strand: logic
    family: what-moves-keep
    ages: [12, 13]
    difficulty: 2
    topics: [logic]
    let:
      lot: 2
      p: 'shuffle("# # . .", lot)'
      q: replace(replace(replace(p, "#", "x"), ".", "#"), "x", ".")
      r: 'shuffle("# # . .", lot + 50)'
      s: shuffle("# . . .", lot + 90)
      t: replace(replace(replace(s, "#", "x"), ".", "#"), "x", ".")
      haut: 1
      bonne: if(haut, above(above(t, s), above(t, t)), above(above(s, t), above(s, t)))
      piège_1: above(above(p, q), above(r, p))
      piège_2: above(above(s, t), above(mirror(s), t))
      piège_3: turn(above(above(r, q), above(p, q)), 1)
    vary: {lot: 1..9999, haut: 0..1}
    keep:
      - r != p and r != q
    text: >
      Au départ, le mur est tout blanc. Chaque coup inverse une ligne ou une colonne : le blanc devient colorié, et le
      colorié devient blanc.

      Quel mur peut-on obtenir ?
    kind: choice
    choices:
      - {kind: grid, cells: "{piège_1}", height: 16}
      - {kind: grid, cells: "{piège_2}", height: 16}
      - {kind: grid, cells: "{bonne}", height: 16}
      - {kind: grid, cells: "{piège_3}", height: 16}
    answer: C
    reward: {intelligence: 2}
    hint: Joue quelques coups, puis compare deux lignes entre elles.
    explanation: >
      Au départ, les lignes sont pareilles. Après chaque coup, deux lignes restent soit pareilles, soit exactement
      contraires. Seul le mur {answer} est ainsi.
    proof:
      unknowns: {l1: [0, 1], c1: [0, 1], l2: [0, 1], c2: [0, 1], l3: [0, 1], c3: [0, 1], l4: [0, 1], c4: [0, 1]}
      given:
        - (cell(choice, 1, 1) = "#") = (l1 + c1) mod 2
        - (cell(choice, 1, 2) = "#") = (l1 + c2) mod 2
        - (cell(choice, 1, 3) = "#") = (l1 + c3) mod 2
        - (cell(choice, 1, 4) = "#") = (l1 + c4) mod 2
        - (cell(choice, 2, 1) = "#") = (l2 + c1) mod 2
        - (cell(choice, 2, 2) = "#") = (l2 + c2) mod 2
        - (cell(choice, 2, 3) = "#") = (l2 + c3) mod 2
        - (cell(choice, 2, 4) = "#") = (l2 + c4) mod 2
        - (cell(choice, 3, 1) = "#") = (l3 + c1) mod 2
        - (cell(choice, 3, 2) = "#") = (l3 + c2) mod 2
        - (cell(choice, 3, 3) = "#") = (l3 + c3) mod 2
        - (cell(choice, 3, 4) = "#") = (l3 + c4) mod 2
        - (cell(choice, 4, 1) = "#") = (l4 + c1) mod 2
        - (cell(choice, 4, 2) = "#") = (l4 + c2) mod 2
        - (cell(choice, 4, 3) = "#") = (l4 + c3) mod 2
        - (cell(choice, 4, 4) = "#") = (l4 + c4) mod 2
      find: choice
