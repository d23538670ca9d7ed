# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1243
    level: 1
    title: La souris est passée
    picture: 🐭
    strand: geometry
    family: missing-piece
    ages: [8, 9]
    difficulty: 1
    topics: [shapes, area]
    let: {lot: 1, n: 10, h: 3, w: 5, forme: "cut_out(shape(n, h, w, lot))", carré: w * w}
    vary: {lot: 1..9999, n: 8..13, h: 3..4, w: 4..5}
    keep: [h < w, "rows(forme) = h", "columns(forme) = w", n <= h * w - 3]
    text: >
      Cette tablette de chocolat était carrée. Une souris l'a grignotée.

      Combien de petits carrés a-t-elle mangés, au minimum ?
    figure: {kind: grid, height: 24, cells: "{forme}"}
    answer: 15
    unit: carrés
    reward: {strength: 1}
    hint: Dessine la tablette entière autour de ce qui reste. A-t-elle bien la bonne forme ?
    explanation: >
      Le reste s'étend sur {w} colonnes, donc la tablette avait au moins {w} rangées de {w}, soit {carré} carrés. Il en
      reste {n}. La souris en a mangé au moins {carré} − {n} = {answer}.
    proof:
      unknowns: {côté: 1..12}
      given: [côté >= rows(figure), côté >= columns(figure)]
      minimum: côté * côté - area(figure)

  - number: 1711
    level: 1
    title: Le sceau brisé
    picture: 🗝️
    strand: geometry
    family: missing-piece
    ages: [10, 11]
    difficulty: 1
    topics: [shapes, area]
    let:
      lot: 1
      plein: 'replace(blank(4, 4), ".", "#")'
      trou: "bite(plein, 6, lot)"
      reste: "cut_out(without(plein, trou))"
      bonne: "cut_out(turn(trou, 1 + lot mod 3))"
      moins: "without(trou, bite(trou, 1, lot))"
      p: "cut_out(turn(moins, lot))"
      q: 'cut_out(turn(stick(trou, "#", lot), lot + 1))'
      r: 'cut_out(turn(stick(moins, "#", lot + 1), lot + 2))'
    vary: {lot: 1..9999}
    keep: ["not same_shape(r, trou)", "not same_shape(r, mirror(trou))", "area(bonne) < rows(bonne) * columns(bonne)"]
    text: >
      Un sceau carré s'est cassé en deux morceaux. Voici le premier. Le second a tourné en tombant.

      Quel est le second ?
    figure: {kind: grid, height: 18, cells: "{reste}"}
    kind: choice
    choices:
      - {kind: grid, cells: "{p}"}
      - {kind: grid, cells: "{q}"}
      - {kind: grid, cells: "{r}"}
      - {kind: grid, cells: "{bonne}"}
    answer: D
    reward: {strength: 1}
    hint: Quelle taille avait le carré ? Combien de cases manque-t-il ?
    explanation: >
      Le premier morceau a 10 cases, et le carré en avait 4 × 4 = 16. Il en manque 6, ce qui écarte deux morceaux. Des
      deux autres, seul {answer} a la forme du creux.
    proof:
      unknowns: {côté: 1..6}
      given: ['fills(replace(blank(côté, côté), ".", "#"), apart(figure, choice))']
      find: choice
      firm: [côté]
