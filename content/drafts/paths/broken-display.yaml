# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 13025
    level: 1
    title: Les traits perdus
    picture: 📟
    strand: logic
    family: broken-display
    ages: [8, 10]
    difficulty: 2
    topics: [logic, algorithms]
    let:
      lot: 6034
      traits: >-
        "# # # # # # . | . # # . . . . | # # . # # . # | # # # # . . # | . # # . . # # | # . # # . # # | # . # # # # # |
        # # # . . . . | # # # # # # # | # # # # . # #"
      huit: 6
      vus: shuffle(beside("1 3 5", huit), lot)
      a: cell(vus, 1, 1)
      b: cell(vus, 1, 2)
      c: cell(vus, 1, 3)
      d: cell(vus, 1, 4)
    vary: {lot: 1..9999, huit: [0, 6, 9]}
    text: >
      Le vrai code a quatre chiffres différents. Sur cet écran en panne, chacun a perdu exactement un trait.

      Quel est le vrai code ?
    figure: {kind: display, text: "{a}{b}{c}{d}"}
    answer: 7968
    reward: {strength: 1}
    hint: "Un des chiffres peut se réparer de deux façons : garde-le pour la fin."
    explanation: >
      Avec un trait de plus, le 1 devient 7, le 3 devient 9 et le {huit} devient 8. Le 5 pourrait devenir 6 ou 9, mais
      le 9 est déjà pris. Le code est {answer}.
    proof:
      # `traits` has a row for each digit from 0, and a column for each of the seven segments.
      unknowns: {p: 0..9, q: 0..9, r: 0..9, s: 0..9}
      given:
        - >-
          differences(part(traits, p + 1, 1, 1, 7), part(traits, a + 1, 1, 1, 7)) = 1 and area(part(traits, p + 1, 1, 1,
          7)) > area(part(traits, a + 1, 1, 1, 7))
        - >-
          differences(part(traits, q + 1, 1, 1, 7), part(traits, b + 1, 1, 1, 7)) = 1 and area(part(traits, q + 1, 1, 1,
          7)) > area(part(traits, b + 1, 1, 1, 7))
        - >-
          differences(part(traits, r + 1, 1, 1, 7), part(traits, c + 1, 1, 1, 7)) = 1 and area(part(traits, r + 1, 1, 1,
          7)) > area(part(traits, c + 1, 1, 1, 7))
        - >-
          differences(part(traits, s + 1, 1, 1, 7), part(traits, d + 1, 1, 1, 7)) = 1 and area(part(traits, s + 1, 1, 1,
          7)) > area(part(traits, d + 1, 1, 1, 7))
        - distinct(p, q, r, s)
      firm: [p, q, r, s]
      find: 1000 * p + 100 * q + 10 * r + s

  - number: 13053
    level: 2
    title: L'ascenseur fatigué
    picture: 🛗
    strand: logic
    family: broken-display
    ages: [12, 13]
    difficulty: 2
    topics: [logic, algorithms]
    let:
      traits: >-
        "# # # # # # . | . # # . . . . | # # . # # . # | # # # # . . # | . # # . . # # | # . # # . # # | # . # # # # # |
        # # # . . . . | # # # # # # # | # # # # . # #"
      n: 6
      t: 2
      n2: n + 1
      n3: n + 2
      pannes: cell("abd bcg adg bdf cdg acf", 1, t)
      bons: >-
        part("0 0 1 0 1 1 1 | 1 0 0 1 1 1 0 | 0 1 1 0 1 1 0 | 1 0 1 0 1 0 1 | 1 1 0 0 1 1 0 | 0 1 0 1 1 0 1", t, 1, 1,
        7)
    vary: {n: 0..7, t: 1..6}
    text: >
      Sur l'écran de l'ascenseur, certains traits ne s'allument plus jamais. Le voici à trois étages qui se suivent, en
      montant.

      Quel chiffre devrait-il afficher au départ ?
    figure:
      kind: display
      height: 36
      displays:
        - {text: "{n}", broken: "{pannes}", caption: départ}
        - {text: "{n2}", broken: "{pannes}", caption: ensuite}
        - {text: "{n3}", broken: "{pannes}", caption: enfin}
        - {text: 679, caption: modèles}
    answer: 6
    reward: {strength: 1}
    hint: "Un trait qui s'allume une fois n'est pas en panne : quand il est éteint, c'est un indice."
    explanation: >
      Les traits qu'on voit allumés au moins une fois fonctionnent : on ne regarde que ceux-là. Seuls {n}, {n2} et {n3}
      les allument et les éteignent ainsi.
    proof:
      # For each segment: either it lights as it is seen to, or it is never seen lit and may be broken.
      unknowns: {x: 0..7}
      given:
        - >-
          ((cell(traits, x + 1, 1) = "#") = cell(bons, 1, 1) * (cell(traits, n + 1, 1) = "#") and (cell(traits, x + 2,
          1) = "#") = cell(bons, 1, 1) * (cell(traits, n + 2, 1) = "#") and (cell(traits, x + 3, 1) = "#") = cell(bons,
          1, 1) * (cell(traits, n + 3, 1) = "#")) or cell(bons, 1, 1) * ((cell(traits, n + 1, 1) = "#") + (cell(traits,
          n + 2, 1) = "#") + (cell(traits, n + 3, 1) = "#")) = 0
        - >-
          ((cell(traits, x + 1, 2) = "#") = cell(bons, 1, 2) * (cell(traits, n + 1, 2) = "#") and (cell(traits, x + 2,
          2) = "#") = cell(bons, 1, 2) * (cell(traits, n + 2, 2) = "#") and (cell(traits, x + 3, 2) = "#") = cell(bons,
          1, 2) * (cell(traits, n + 3, 2) = "#")) or cell(bons, 1, 2) * ((cell(traits, n + 1, 2) = "#") + (cell(traits,
          n + 2, 2) = "#") + (cell(traits, n + 3, 2) = "#")) = 0
        - >-
          ((cell(traits, x + 1, 3) = "#") = cell(bons, 1, 3) * (cell(traits, n + 1, 3) = "#") and (cell(traits, x + 2,
          3) = "#") = cell(bons, 1, 3) * (cell(traits, n + 2, 3) = "#") and (cell(traits, x + 3, 3) = "#") = cell(bons,
          1, 3) * (cell(traits, n + 3, 3) = "#")) or cell(bons, 1, 3) * ((cell(traits, n + 1, 3) = "#") + (cell(traits,
          n + 2, 3) = "#") + (cell(traits, n + 3, 3) = "#")) = 0
        - >-
          ((cell(traits, x + 1, 4) = "#") = cell(bons, 1, 4) * (cell(traits, n + 1, 4) = "#") and (cell(traits, x + 2,
          4) = "#") = cell(bons, 1, 4) * (cell(traits, n + 2, 4) = "#") and (cell(traits, x + 3, 4) = "#") = cell(bons,
          1, 4) * (cell(traits, n + 3, 4) = "#")) or cell(bons, 1, 4) * ((cell(traits, n + 1, 4) = "#") + (cell(traits,
          n + 2, 4) = "#") + (cell(traits, n + 3, 4) = "#")) = 0
        - >-
          ((cell(traits, x + 1, 5) = "#") = cell(bons, 1, 5) * (cell(traits, n + 1, 5) = "#") and (cell(traits, x + 2,
          5) = "#") = cell(bons, 1, 5) * (cell(traits, n + 2, 5) = "#") and (cell(traits, x + 3, 5) = "#") = cell(bons,
          1, 5) * (cell(traits, n + 3, 5) = "#")) or cell(bons, 1, 5) * ((cell(traits, n + 1, 5) = "#") + (cell(traits,
          n + 2, 5) = "#") + (cell(traits, n + 3, 5) = "#")) = 0
        - >-
          ((cell(traits, x + 1, 6) = "#") = cell(bons, 1, 6) * (cell(traits, n + 1, 6) = "#") and (cell(traits, x + 2,
          6) = "#") = cell(bons, 1, 6) * (cell(traits, n + 2, 6) = "#") and (cell(traits, x + 3, 6) = "#") = cell(bons,
          1, 6) * (cell(traits, n + 3, 6) = "#")) or cell(bons, 1, 6) * ((cell(traits, n + 1, 6) = "#") + (cell(traits,
          n + 2, 6) = "#") + (cell(traits, n + 3, 6) = "#")) = 0
        - >-
          ((cell(traits, x + 1, 7) = "#") = cell(bons, 1, 7) * (cell(traits, n + 1, 7) = "#") and (cell(traits, x + 2,
          7) = "#") = cell(bons, 1, 7) * (cell(traits, n + 2, 7) = "#") and (cell(traits, x + 3, 7) = "#") = cell(bons,
          1, 7) * (cell(traits, n + 3, 7) = "#")) or cell(bons, 1, 7) * ((cell(traits, n + 1, 7) = "#") + (cell(traits,
          n + 2, 7) = "#") + (cell(traits, n + 3, 7) = "#")) = 0
      firm: [x]
      find: x
