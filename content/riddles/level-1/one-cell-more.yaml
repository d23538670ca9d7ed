# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1514
    level: 1
    title: Le fromage allégé
    picture: 🧀
    strand: geometry
    family: one-cell-more
    ages: [10, 11]
    difficulty: 3
    topics: [length, area]
    let: {h: 4, w: 5, reste: h + w - 1, tout: h * w, plein: 'replace(blank(h, w), ".", "#")'}
    vary: {h: 3..5, w: h + 1..7}
    text: >
      Une souris mange des cases de ce fromage. Celles qui restent tiennent toutes ensemble par leurs côtés.
      Le périmètre n'a pas changé.

      Combien en a-t-elle mangé, au plus ?
    figure: {kind: grid, height: 20, cells: "{plein}"}
    answer: 12
    unit: cases
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Manger une case de coin change-t-il le périmètre ? Et si elle recommence ?
    explanation: >
      Manger un coin ne change pas le périmètre. La souris continue jusqu'à laisser un L de {reste} cases ; avec moins de
      cases, le tour serait trop court. Elle en mange {tout} − {reste} = {answer}.
    proof:
      # Cells in one piece have at least one joint fewer than their number, and a joint hides two sides.
      unknowns: {cases: 1..h * w, joints: 0..2 * h * w}
      given: [joints >= cases - 1, 4 * cases - 2 * joints = perimeter(figure)]
      maximum: area(figure) - cases

  - number: 1633
    level: 1
    title: Le potager s'agrandit
    picture: 🥕
    strand: geometry
    family: one-cell-more
    ages: [8, 10]
    difficulty: 1
    topics: [length, shapes]
    let:
      lot: 1
      noms: 'shuffle("1 2 3 4 5 6 7", lot)'
      g0: '". . . . . . | . # # # . . | . # # # # . | . # . # # . | . . . . . ."'
      g1: 'put(put(g0, 1, 3, cell(noms, 1, 1)), 2, 5, cell(noms, 1, 2))'
      g2: 'put(put(g1, 3, 1, cell(noms, 1, 3)), 3, 6, cell(noms, 1, 4))'
      g3: 'put(put(put(g2, 4, 3, cell(noms, 1, 5)), 5, 5, cell(noms, 1, 6)), 2, 1, cell(noms, 1, 7))'
      plan: 'turn(if(lot mod 2 = 0, g3, mirror(g3)), 2 * floor(lot / 2))'
    vary: {lot: 1..9999}
    text: >
      Le lapin ajoute une case à son potager colorié. Surprise : le tour garde la même longueur !

      Quel est le numéro de cette case ?
    figure: {kind: grid, height: 30, cells: "{plan}"}
    answer: 7
    reward: {intelligence: 1}
    hint: Une nouvelle case cache des morceaux du bord, et en ajoute d'autres.
    explanation: >
      La case {answer} touche le potager par deux côtés : elle cache deux morceaux du bord et en ajoute deux. Dans le
      creux, le tour raccourcit. Ailleurs, il s'allonge.
    proof:
      unknowns: {case: 1..7}
      given: ['perimeter(replace(figure, case, "#")) = perimeter(figure)']
      find: case
      firm: [case]
