# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1218
    level: 1
    title: Le cadre impossible
    picture: 🖼️
    strand: geometry
    family: laid-strips
    ages: [8, 9]
    difficulty: 3
    topics: [space, logic]
    let:
      lot: 6527
      sens: 1
      motifs: 'shuffle("## ~~ # ::", lot)'
      h: cell(motifs, 1, 1)
      d: cell(motifs, 1, 2)
      b: cell(motifs, 1, 3)
      g: cell(motifs, 1, 4)
      hg: if(sens, h, g)
      hd: if(sens, d, h)
      bd: if(sens, b, d)
      bg: if(sens, g, b)
    vary: {lot: 1..9999, sens: 0..1}
    text: >
      Noé pose quatre bandes de 4 cases, l'une après l'autre, sans rien glisser dessous.

      Quel cadre est impossible ?
    kind: choice
    choices:
      - {kind: grid, height: 19, cells: "{h} {h} {h} {h} | {g} _ _ {d} | {g} _ _ {d} | {b} {b} {b} {d}"}
      - {kind: grid, height: 19, cells: "{g} {h} {h} {d} | {g} _ _ {d} | {g} _ _ {d} | {b} {b} {b} {d}"}
      - {kind: grid, height: 19, cells: "{g} {h} {h} {h} | {g} _ _ {d} | {g} _ _ {d} | {b} {b} {b} {b}"}
      - {kind: grid, height: 19, cells: "{hg} {h} {h} {hd} | {g} _ _ {d} | {g} _ _ {d} | {bg} {b} {b} {bd}"}
    answer: D
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Pense à la dernière bande posée. Que voit-on d'elle ?
    explanation: >
      Rien ne recouvre la dernière bande : on la voit en entier, avec ses deux coins. Sur le cadre {answer}, chaque bande
      a un bout caché. Aucune ne peut être la dernière.
    proof:
      # No order exists exactly when each strip lies on the next, all the way round.
      given:
        - >
          (cell(choice, 1, 1) = h and cell(choice, 1, 4) = d and cell(choice, 4, 4) = b and cell(choice, 4, 1) = g)
          or (cell(choice, 1, 1) = g and cell(choice, 1, 4) = h and cell(choice, 4, 4) = d and cell(choice, 4, 1) = b)
      find: choice

  - number: 1316
    level: 1
    title: Le nid de la pie
    picture: 🪺
    strand: geometry
    family: laid-strips
    ages: [8, 9]
    difficulty: 1
    topics: [space, logic]
    let:
      lot: 6527
      sens: 1
      lignes: shuffle("1 3 5", lot)
      colonnes: shuffle("1 3 5", lot + 1)
      ra: cell(lignes, 1, 1) + sens
      rb: cell(lignes, 1, 2) + sens
      rc: cell(lignes, 1, 3) + sens
      rd: cell(colonnes, 1, 1) + 1 - sens
      re: cell(colonnes, 1, 2) + 1 - sens
      rf: cell(colonnes, 1, 3) + 1 - sens
      ad: if(ra > rd, ".", "#")
      ae: if(ra > re, ".", "#")
      af: if(ra > rf, ".", "#")
      bd: if(rb > rd, ".", "#")
      be: if(rb > re, ".", "#")
      bf: if(rb > rf, ".", "#")
      cd: if(rc > rd, ".", "#")
      ce: if(rc > re, ".", "#")
      cf: if(rc > rf, ".", "#")
      nad: if(ra > rd, "a", "d")
      nae: if(ra > re, "a", "e")
      naf: if(ra > rf, "a", "f")
      nbd: if(rb > rd, "b", "d")
      nbe: if(rb > re, "b", "e")
      nbf: if(rb > rf, "b", "f")
      ncd: if(rc > rd, "c", "d")
      nce: if(rc > re, "c", "e")
      ncf: if(rc > rf, "c", "f")
    vary: {lot: 1..9999, sens: 0..1}
    text: >
      La pie a posé ces six rubans, l'un après l'autre.

      Lequel a-t-elle posé en quatrième ?
    figure:
      kind: grid
      height: 42
      top: . D . E . F .
      left: . A . B . C .
      cells: |
        _ # _ # _ # _
        . {ad} . {ae} . {af} .
        _ # _ # _ # _
        . {bd} . {be} . {bf} .
        _ # _ # _ # _
        . {cd} . {ce} . {cf} .
        _ # _ # _ # _
      regions: |
        . d . e . f .
        a {nad} a {nae} a {naf} a
        . d . e . f .
        b {nbd} b {nbe} b {nbf} b
        . d . e . f .
        c {ncd} c {nce} c {ncf} c
        . d . e . f .
    kind: text
    answer: A
    reward: {strength: 1, agility: 1}
    hint: >
      Commence par la fin. Quel ruban n'est recouvert par aucun autre ?
    explanation: >
      Le sixième ruban est celui qu'on voit en entier. Le cinquième ne passe que sous le sixième, et le quatrième ne passe
      que sous le cinquième : c'est le ruban {answer}.
    proof:
      unknowns: {a: 1..6, b: 1..6, c: 1..6, d: 1..6, e: 1..6, f: 1..6}
      firm: [a, b, c, d, e, f]
      given:
        - distinct(a, b, c, d, e, f)
        - (2 * (cell(figure, 2, 2) = ".") - 1) * (a - d) > 0
        - (2 * (cell(figure, 2, 4) = ".") - 1) * (a - e) > 0
        - (2 * (cell(figure, 2, 6) = ".") - 1) * (a - f) > 0
        - (2 * (cell(figure, 4, 2) = ".") - 1) * (b - d) > 0
        - (2 * (cell(figure, 4, 4) = ".") - 1) * (b - e) > 0
        - (2 * (cell(figure, 4, 6) = ".") - 1) * (b - f) > 0
        - (2 * (cell(figure, 6, 2) = ".") - 1) * (c - d) > 0
        - (2 * (cell(figure, 6, 4) = ".") - 1) * (c - e) > 0
        - (2 * (cell(figure, 6, 6) = ".") - 1) * (c - f) > 0
      find: if(a = 4, "A", if(b = 4, "B", if(c = 4, "C", if(d = 4, "D", if(e = 4, "E", "F")))))

  - number: 1620
    level: 1
    title: Les deux rouleaux
    picture: 🖍️
    strand: geometry
    family: laid-strips
    ages: [10, 12]
    difficulty: 3
    topics: [logic, space]
    let:
      lot: 4235
      escalier: '"## ## ## ## | ## ## . . | ## . . ."'
      ordre: shuffle("1 2 3 4", lot)
      rangs: shuffle("1 2 3", lot + 1)
      large: '"## ## ## ## | ## ## ## . | ## . . ."'
      modèle: if(lot mod 2, escalier, large)
      gauche: beside(part(modèle, 1, cell(ordre, 1, 1), 3, 1), part(modèle, 1, cell(ordre, 1, 2), 3, 1))
      mêlé: beside(gauche, beside(part(modèle, 1, cell(ordre, 1, 3), 3, 1), part(modèle, 1, cell(ordre, 1, 4), 3, 1)))
      haut: above(part(mêlé, cell(rangs, 1, 1), 1, 1, 4), part(mêlé, cell(rangs, 1, 2), 1, 1, 4))
      bonne: above(haut, part(mêlé, cell(rangs, 1, 3), 1, 1, 4))
      f1: scatter(blank(3, 4), "##", 7, lot + 10000)
      f2: scatter(blank(3, 4), "##", 6, lot + 20000)
      f3: 'above(above(shuffle("## ## . .", lot), "## ## ## ##"), shuffle("## ## . .", lot + 2))'
    vary: {lot: 1..9999}
    text: >
      On peint des lignes entières en noir, des colonnes entières en blanc. Chaque coup de rouleau cache ceux d'avant.

      Quel mur est possible ?
    kind: choice
    choices:
      - {kind: grid, cells: "{f1}", height: 17}
      - {kind: grid, cells: "{bonne}", height: 17}
      - {kind: grid, cells: "{f3}", height: 17}
      - {kind: grid, cells: "{f2}", height: 17}
    answer: B
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Que laisse le tout dernier coup de rouleau ? Efface-le, et cherche le coup d'avant.
    explanation: >
      Le dernier coup laisse une ligne toute noire ou une colonne toute blanche. On la barre, et on recommence avec ce qui
      reste. Seul le mur {answer} se défait ainsi jusqu'au bout.
    proof:
      # A column painted after a row is after all earlier rows too: of two rows, the later has all the black of the other.
      given:
        - >
          overlay(part(choice, 1, 1, 1, 4), part(choice, 2, 1, 1, 4)) = part(choice, 1, 1, 1, 4)
          or overlay(part(choice, 1, 1, 1, 4), part(choice, 2, 1, 1, 4)) = part(choice, 2, 1, 1, 4)
        - >
          overlay(part(choice, 1, 1, 1, 4), part(choice, 3, 1, 1, 4)) = part(choice, 1, 1, 1, 4)
          or overlay(part(choice, 1, 1, 1, 4), part(choice, 3, 1, 1, 4)) = part(choice, 3, 1, 1, 4)
        - >
          overlay(part(choice, 2, 1, 1, 4), part(choice, 3, 1, 1, 4)) = part(choice, 2, 1, 1, 4)
          or overlay(part(choice, 2, 1, 1, 4), part(choice, 3, 1, 1, 4)) = part(choice, 3, 1, 1, 4)
      find: choice
