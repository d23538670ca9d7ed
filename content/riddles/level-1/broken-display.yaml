# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1424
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
    keep: [answer != 6789, answer != 9876]
    text: >
      Le vrai code a quatre chiffres différents. Sur cet écran en panne, chacun a perdu exactement un trait.

      Quel est le vrai code ?
    figure:
      kind: display
      height: 38
      displays: [{text: "{a}{b}{c}{d}", caption: L'écran}, {text: "0123456789", caption: Les modèles}]
    answer: 7968
    reward: {intelligence: 2, strength: 1}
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
