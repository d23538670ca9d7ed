# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1340
    level: 1
    title: Deux lignes à égalité
    picture: 🤝
    strand: arithmetic
    family: even-out
    ages: [8, 9]
    difficulty: 3
    topics: [addition]
    let:
      x: 14
      e: 3
      y: x - e
      a: 8
      b: 19
      c: 2
      d: a + b + x - 2 * e - y - c
      haut: a + b + x
      bas: haut - 2 * e
      écart: 2 * e
      juste: haut - e
    vary: {x: 8..19, e: 2..5, a: 5..15, b: 11..20, c: 2..12}
    keep:
      - 1 <= d <= 25 and distinct(x, y, a, b, c, d)
      - a - c = écart or b - y = écart or x - c = écart or b - d = écart
      - distinct(e, a - y, a - c) and distinct(e, a - d, b - y) and distinct(e, b - c, b - d) and distinct(e, x - c, x - d)
    text: >
      Échange un nombre du haut avec un nombre du bas. Les deux lignes doivent avoir le même total.

      Quels nombres échanges-tu ?
    figure: {kind: grid, height: 24, cells: "{a} {x} {b} | {d} {c} {y}"}
    kind: set
    answer: [11, 14]
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Ce qu'une ligne perd, l'autre le gagne.
    explanation: >
      Le haut fait {haut} et le bas {bas}. Ce que l'un perd, l'autre le gagne : il faut faire passer la moitié de l'écart,
      soit {e}. On échange {x} et {y}, et chaque ligne fait {juste}.
    proof:
      unknowns: {h: [a, b, x], l: [c, d, y], échangé: [a, b, x, c, d, y]}
      given:
        - a + b + x - h + l = c + d + y - l + h
        - échangé = h or échangé = l
      all: échangé
