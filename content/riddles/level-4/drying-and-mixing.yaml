# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 410
    level: 4
    title: Les tonneaux jumeaux
    picture: 🛢️
    strand: fractions
    family: drying-and-mixing
    ages: [15, 18]
    difficulty: 3
    topics: [percentages, proportion]
    let:
      a: 20
      b: 30
      tout: a + b
      part: b / tout
    vary:
      a: 10..60 step 2
      b: a + 5..90
    keep:
      - a * b mod tout = 0
      - b <= 4 * a
    text: >
      Un tonneau contient {a} L de jus de pomme, un autre {b} L de jus de raisin. On tire le même volume de
      chacun, puis on verse chaque part dans l'autre tonneau. Les deux mélanges ont alors les mêmes proportions.

      Quel volume a-t-on tiré de chacun ?
    answer: 12
    unit: L
    reward: {intelligence: 2, strength: 1}
    hint: >
      Si les deux mélanges sont pareils, que donnerait leur réunion ?
    explanation: >
      Réunis, deux mélanges pareils donnent encore le même : {b} L de raisin sur {tout} L, soit {part:fraction}.
      Le petit tonneau contient toujours {a} L ; il a donc reçu {part:fraction} × {a} = {answer} L de raisin.
    proof:
      unknowns: {x: positive}
      given:
        - (a - x) / a = x / b
      find: x

  - number: 433
    level: 4
    title: La méduse au soleil
    picture: 🪼
    strand: fractions
    family: drying-and-mixing
    ages: [15, 18]
    difficulty: 1
    topics: [percentages, proportion]
    let:
      masse: 60
      avant: 98
      après: 95
      s1: 100 - avant
      s2: 100 - après
      sec: masse * s1 / 100
    vary:
      masse: 40..200 step 20
      avant: 97..99
      après: [90, 94, 95, 96]
    keep:
      - s2 >= 2 * s1
      - masse * s1 mod s2 = 0
      - masse != 100
    text: >
      Une méduse géante pèse {masse} kg, et l'eau fait {avant} % de sa masse. Après une sieste au soleil, elle
      n'a perdu que de l'eau, et l'eau fait {après} % de sa nouvelle masse.

      Combien pèse-t-elle maintenant ?
    answer: 24
    unit: kg
    reward: {intelligence: 1}
    hint: >
      Suis ce qui n'est pas de l'eau.
    explanation: >
      Ce qui n'est pas de l'eau pèse {s1} % de {masse} kg, soit {sec} kg, et cela ne change pas. Après la
      sieste, cela fait {s2} % de la méduse : elle pèse {sec} × 100 ÷ {s2} = {answer} kg.
    proof:
      unknowns: {eau: positive, perte: positive}
      given:
        - 100 * eau = avant * masse
        - 100 * (eau - perte) = après * (masse - perte)
      find: masse - perte

  - number: 435
    level: 4
    title: Le sirop noyé
    picture: 🍹
    strand: fractions
    family: drying-and-mixing
    ages: [15, 18]
    difficulty: 2
    topics: [percentages, proportion]
    let:
      n: 4
      m: 6
      k: 5
      e: n - 1
      eau: k * e
      f1: 1 / n
      f2: 1 / m
    vary:
      n: 3..6
      m: n + 1..10
      k: 2..9
    keep:
      - k != m - n
    text: >
      Dans une cuve d'eau et de sirop, le sirop fait {f1:fraction} du mélange. Un lutin y verse {eau} L d'eau :
      le sirop ne fait plus que {f2:fraction} du mélange.

      Combien de litres de sirop pur faut-il ajouter pour revenir à {f1:fraction} ?
    answer: 5
    unit: L
    reward: {strength: 2}
    hint: >
      Le mélange de départ était bon. Que dire de tout ce qu'on y aura ajouté ?
    explanation: >
      Pour retrouver le bon dosage, ce qu'on ajoute doit être bien dosé aussi : 1 L de sirop pour {e} L d'eau.
      Pour {eau} L d'eau, il faut {answer} L de sirop. La fraction {f2:fraction} ne sert à rien !
    proof:
      unknowns: {sirop: positive, cuve: positive, x: positive}
      given:
        - sirop = f1 * cuve
        - sirop = f2 * (cuve + eau)
        - sirop + x = f1 * (cuve + eau + x)
      find: x
