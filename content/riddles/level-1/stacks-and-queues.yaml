# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1330
    level: 1
    title: Deux files, une porte
    picture: 🚪
    strand: logic
    family: stacks-and-queues
    ages: [8, 9]
    difficulty: 2
    topics: [algorithms, logic]
    let:
      place: 3
      n: 9
      sorties: 5
      rang: place + sorties
      devant: place - 1
      avant: rang - 1
      haut: put(replace(blank(1, 6), ".", "🐷"), 1, place, "🐰")
      files: above(beside(haut, replace(blank(1, n - 6), ".", "_")), replace(blank(1, n), ".", "🐔"))
    vary: {place: 2..5, n: 8..9, sorties: 2..n - 1}
    keep:
      - distinct(answer, sorties, devant, 6 - place)
    text: >
      Ces animaux sortent un par un, sans se dépasser dans leur file. Le lapin est le {rang:ordinal} à sortir.

      Combien de poules sortent après lui ?
    figure: {kind: grid, cells: "{files}", left: ← ←, walls: [{from: [0, 1], to: [6, 1]}]}
    answer: 4
    unit: poule|poules
    reward: {strength: 1, agility: 2}
    hint: Combien d'animaux sortent avant le lapin ? Lesquels sont forcément des cochons ?
    explanation: >
      Avant le lapin sortent {avant} animaux, dont {devant} {devant|cochon|cochons} de sa file. Les {sorties} autres sont
      des poules. Il en reste {n} - {sorties} = {answer}.
    proof:
      start: {dessus: 0, dessous: 0}
      moves:
        - {set: {dessus: dessus + 1}, if: 'cell(figure, 1, dessus + 1) = "🐷"'}
        - {set: {dessous: dessous + 1}, if: 'cell(figure, 2, dessous + 1) = "🐔"'}
      until: cell(figure, 1, dessus + 1) = "🐰" and dessus + dessous + 1 = rang
      find: cells(figure, "🐔") - dessous

  - number: 1507
    level: 1
    title: Interdit de dépasser
    picture: 🐌
    strand: logic
    family: stacks-and-queues
    ages: [8, 10]
    difficulty: 2
    topics: [algorithms, logic]
    let:
      lot: 5917
      vitesses: shuffle("1 2 3 4 5 6 7 8 9", lot)
      escargots: above(mirror(vitesses), replace(blank(1, 9), ".", "🐌"))
      v1: cell(vitesses, 1, 1)
      v2: cell(vitesses, 1, 2)
      v3: cell(vitesses, 1, 3)
      v4: cell(vitesses, 1, 4)
      v5: cell(vitesses, 1, 5)
    vary: {lot: 1..9999}
    keep:
      - v1 >= 5 and column_of(vitesses, 1) >= 6 and column_of(vitesses, 2) < column_of(vitesses, 1)
      - (v2 > v3 > v1) or (v3 > v4 > min(v1, v2)) or (v4 > v5 > min(v1, v2, v3))
    text: >
      Ces escargots avancent sans fin, sans se dépasser. Plus son nombre est grand, plus un escargot est rapide.

      Lesquels ne devront jamais ralentir ?
    figure: {kind: grid, cells: "{escargots}", right: . →}
    kind: set
    answer: [1, 2, 8, 9]
    reward: {agility: 2}
    hint: Un escargot peut être ralenti par un autre qui est très loin devant lui.
    explanation: >
      Un escargot finit par être ralenti dès qu'un plus lent est quelque part devant lui. Seuls restent libres
      l'escargot {v1}, qui est en tête près de la flèche, et ceux qui sont plus lents que tous ceux de devant. Ce sont :
      {answer}.
    proof:
      unknowns: {place: 1..9}
      given:
        - place <= 1 or cell(mirror(figure), 1, 1) > cell(mirror(figure), 1, place)
        - place <= 2 or cell(mirror(figure), 1, 2) > cell(mirror(figure), 1, place)
        - place <= 3 or cell(mirror(figure), 1, 3) > cell(mirror(figure), 1, place)
        - place <= 4 or cell(mirror(figure), 1, 4) > cell(mirror(figure), 1, place)
        - place <= 5 or cell(mirror(figure), 1, 5) > cell(mirror(figure), 1, place)
        - place <= 6 or cell(mirror(figure), 1, 6) > cell(mirror(figure), 1, place)
        - place <= 7 or cell(mirror(figure), 1, 7) > cell(mirror(figure), 1, place)
        - place <= 8 or cell(mirror(figure), 1, 8) > cell(mirror(figure), 1, place)
      firm: [place]
      all: cell(mirror(figure), 1, place)

  - number: 1614
    level: 1
    title: La pile de crêpes
    picture: 🥞
    strand: logic
    family: stacks-and-queues
    ages: [10, 11]
    difficulty: 3
    topics: [algorithms, logic]
    let:
      i: 7
      j: 3
      k: 5
      l: 9
      possibles: '"2 4 3 5 1 | 3 2 5 4 1 | 2 1 4 5 3 | 1 4 3 5 2 | 3 4 2 5 1 | 2 3 5 4 1 | 3 2 4 1 5 | 1 3 5 4 2"'
      autres: '"3 1 2 5 4 | 2 5 3 4 1 | 4 3 5 1 2 | 1 5 4 2 3 | 2 4 1 5 3 | 3 5 2 4 1 | 1 4 2 3 5 | 4 2 3 1 5 | 3 4 1 2 5"'
      bonne: part(possibles, i, 1, 1, 5)
      piège_1: part(autres, j, 1, 1, 5)
      piège_2: part(autres, k, 1, 1, 5)
      piège_3: part(autres, l, 1, 1, 5)
    vary: {i: 1..8, j: 1..3, k: 4..6, l: 7..9}
    text: >
      L'ogre cuit les crêpes 1 à 5, dans l'ordre, et les empile une à une. Pendant ce temps, Zoé mange parfois celle du
      dessus.

      Dans quel ordre peut-elle les manger ?
    kind: choice
    choices: ["{piège_1}", "{bonne}", "{piège_2}", "{piège_3}"]
    answer: B
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Quand elle mange une crêpe, où sont celles qui ont été cuites avant ?
    explanation: >
      Quand elle mange une crêpe, les plus anciennes qui restent sont empilées dessous. Elles partiront donc du plus
      grand numéro au plus petit. Seul l'ordre {bonne} respecte cette règle.
    proof:
      # The pile is a number, whose last digit is the top pancake.
      start: {cuites: 0, pile: 0, mangées: 0, ordre: '". . . . ."'}
      moves:
        - {if: cuites < 5, set: {cuites: cuites + 1, pile: 10 * pile + cuites + 1}}
        - if: pile > 0
          set: {pile: floor(pile / 10), mangées: mangées + 1, ordre: "put(ordre, 1, mangées + 1, pile mod 10)"}
      until: ordre = bonne or ordre = piège_1 or ordre = piège_2 or ordre = piège_3
      firm: [cuites, pile]
      find: ordre
