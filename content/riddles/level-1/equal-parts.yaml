# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1326
    level: 1
    title: Le jardin à partager
    picture: 🌻
    strand: geometry
    family: equal-parts
    ages: [8, 9]
    difficulty: 3
    topics: [area, multiples]
    let:
      lot: 9
      a: "cut_out(shape(5, 3, 3, lot))"
      jardin: "cut_out(stick(stick(stick(blank(4, 6), a, lot), a, lot), a, lot))"
      p: "cut_out(shape(4, 3, 3, lot + 1))"
      q: "cut_out(shape(6, 3, 3, lot + 2))"
      r: "cut_out(shape(4, 2, 3, lot + 3))"
    vary: {lot: 1..9999}
    keep: ["not same_shape(p, r)", "not same_shape(p, mirror(r))", perimeter(jardin) <= 22]
    text: >
      Des fées découpent tout ce jardin en morceaux pareils, tournés ou retournés.

      Quelle est la forme des morceaux ?
    figure: {kind: grid, height: 20, cells: "{jardin}"}
    kind: choice
    choices:
      - {kind: grid, cells: "{p}"}
      - {kind: grid, cells: "{r}"}
      - {kind: grid, cells: "{q}"}
      - {kind: grid, cells: "{a}"}
    answer: D
    reward: {intelligence: 2, strength: 2}
    hint: Avant de découper, compte les cases du jardin et celles de chaque morceau.
    explanation: >
      Le jardin a 15 cases. Avec des morceaux de 4 ou de 6 cases, il y aurait un reste. Seule la forme {answer} convient,
      et 3 × 5 = 15.
    proof: {given: ["tiles(figure, choice)"], find: choice}

  - number: 1646
    level: 1
    title: L'héritage des jumeaux
    picture: 🌱
    strand: geometry
    family: equal-parts
    ages: [10, 11]
    difficulty: 3
    topics: [shapes, symmetry]
    let:
      lot: 72
      a: "cut_out(shape(6, 3, 4, lot))"
      cadre: "stick(stick(blank(4, 5), a, lot), a, lot)"
      champ: "cut_out(cadre)"
      b: "turn(a, 1 + lot mod 3)"
      p: "cut_out(shape(6, 3, 3, lot + 1))"
      q: "cut_out(shape(6, 3, 4, lot + 2))"
      r: "cut_out(shape(6, 4, 3, lot + 3))"
    vary: {lot: 1..9999}
    keep:
      - perimeter(champ) <= 20
      - perimeter(a) > 10
      # No straight cut gives two halves.
      - "area(part(cadre, 1, 1, 1, 5)) != 6 and area(part(cadre, 1, 1, 2, 5)) != 6 and area(part(cadre, 1, 1, 3, 5)) != 6"
      - "area(part(cadre, 1, 1, 4, 2)) != 6 and area(part(cadre, 1, 1, 4, 3)) != 6"
      - "not tiles(p, q)"
      - "not tiles(p, r)"
      - "not tiles(q, r)"
      - "not tiles(champ, p)"
      - "not tiles(champ, q)"
      - "not tiles(champ, r)"
    text: >
      Des jumeaux partagent ce champ en deux parts de même forme. L'une peut être tournée ou retournée.

      Quelle est cette forme ?
    figure: {kind: grid, height: 18, cells: "{champ}"}
    kind: choice
    choices:
      - {kind: grid, cells: "{p}"}
      - {kind: grid, cells: "{q}"}
      - {kind: grid, cells: "{b}"}
      - {kind: grid, cells: "{r}"}
    answer: C
    reward: {intelligence: 2, agility: 2}
    hint: Commence par un bout du champ, là où il y a le moins de façons de poser une part.
    explanation: >
      On pose une part sur un bout du champ, puis on regarde les 6 cases qui restent. Avec {answer} seulement, elles ont
      la même forme que la part posée.
    proof: {given: ["fills(figure, apart(choice, choice))"], find: choice}
