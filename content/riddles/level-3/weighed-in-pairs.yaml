# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 301
    level: 3
    title: La balance du marché
    picture: 🎃
    strand: arithmetic
    family: weighed-in-pairs
    ages: [14, 16]
    difficulty: 1
    topics: [algebra, mass]
    let: {lourd: 9, léger: 2, un: 3 * lourd + 2 * léger, deux: 2 * lourd + 3 * léger, somme: un + deux}
    vary: {lourd: 6..14, léger: 2..4}
    text: >
      Les citrouilles ont toutes la même masse, les ananas aussi.

      Combien pèsent ensemble une citrouille et un ananas ?
    figure:
      kind: balance
      balances:
        - {left: [🎃, 🎃, 🎃, 🍍, 🍍], reading: "{un} kg"}
        - {left: [🎃, 🎃, 🍍, 🍍, 🍍], reading: "{deux} kg"}
    answer: 11
    unit: kg
    reward: {agility: 1}
    hint: Et si tu mettais tout sur la même balance ?
    explanation: >
      Les deux pesées réunies comptent 5 citrouilles et 5 ananas, pour {un} + {deux} = {somme} kg.
      Une citrouille et un ananas pèsent donc {somme} ÷ 5 = {answer} kg.
    proof:
      unknowns: {citrouille: positive, ananas: positive}
      given:
        - 3 * citrouille + 2 * ananas = un
        - 2 * citrouille + 3 * ananas = deux
      find: citrouille + ananas

  - number: 309
    level: 3
    title: Chez le vétérinaire
    picture: 🐗
    strand: arithmetic
    family: weighed-in-pairs
    ages: [14, 16]
    difficulty: 2
    topics: [algebra, mass]
    let: {s: 47, l: 29, c: 18, sl: s + l, lc: l + c, sc: s + c, tous: s + l + c, double: 2 * tous}
    vary: {s: 41..59, l: 24..38, c: 12..22}
    text: >
      Le sanglier, le loup et le serpent refusent d'être pesés seuls.

      Combien pèse le sanglier ?
    figure:
      kind: balance
      balances:
        - {left: [🐗, 🐺], reading: "{sl} kg"}
        - {left: [🐺, 🐍], reading: "{lc} kg"}
        - {left: [🐗, 🐍], reading: "{sc} kg"}
    answer: 47
    unit: kg
    reward: {intelligence: 1, agility: 1}
    hint: Additionne les trois pesées. Combien de fois chaque bête est-elle comptée ?
    explanation: >
      Les trois pesées font {double} kg, et chaque bête y compte deux fois : ensemble, elles pèsent {tous} kg.
      Enlève le loup et le serpent : il reste {tous} - {lc} = {answer} kg pour le sanglier.
    proof:
      unknowns: {sanglier: positive, loup: positive, serpent: positive}
      given:
        - sanglier + loup = sl
        - loup + serpent = lc
        - sanglier + serpent = sc
      find: sanglier

  - number: 325
    level: 3
    title: La pesée oubliée
    picture: ⚖️
    strand: arithmetic
    family: weighed-in-pairs
    ages: [14, 16]
    difficulty: 3
    topics: [algebra, mass]
    let:
      a: 11
      b: 14
      c: 19
      d: 26
      p1: a + b
      p2: a + c
      p3: b + c
      p4: b + d
      p5: c + d
      tous: a + b + c + d
    vary: {a: 8..15, b: a + 1..a + 6, c: b + 1..b + 7, d: c + 2..c + 9}
    keep:
      - p3 < p4
      - distinct(p1, p2, p3, p4, p5, a + d)
      - distinct(p1 + p4, p2 + p3) and distinct(p1 + p5, p2 + p3) and distinct(p2 + p5, p3 + p4) and p1 + p5 != p3 + p4
    text: >
      Quatre gobelins montent deux par deux sur une balance, de toutes les façons possibles : cela fait six pesées.
      Cinq d'entre elles donnent {p1} kg, {p2} kg, {p3} kg, {p4} kg et {p5} kg.

      Combien donne la pesée qui manque ?
    answer: 37
    unit: kg
    reward: {intelligence: 1, agility: 3}
    hint: Quand deux gobelins sont sur la balance, les deux autres forment aussi une des six pesées.
    explanation: >
      Une paire et la paire des deux autres pèsent toujours, ensemble, autant que les quatre gobelins.
      Une seule somme s'obtient deux fois avec quatre pesées différentes : {p1} + {p5} = {p2} + {p4} = {tous}.
      La pesée de {p3} kg reste seule, et celle qui manque donne {tous} - {p3} = {answer} kg.
    proof:
      # The missing pair is y and z; w is lighter than x, and y than z.
      unknowns:
        wx: [p1, p2, p3, p4, p5]
        wy: [p1, p2, p3, p4, p5]
        wz: [p1, p2, p3, p4, p5]
        xy: [p1, p2, p3, p4, p5]
        xz: [p1, p2, p3, p4, p5]
        w: positive
        x: positive
        y: positive
        z: positive
      given:
        - distinct(wx, wy, wz, xy, xz)
        - wy < wz < xz and wy < xy < xz
        - w + x = wx
        - w + y = wy
        - w + z = wz
        - x + y = xy
        - x + z = xz
      find: y + z
