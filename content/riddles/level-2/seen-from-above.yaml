# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2406
    level: 2
    title: L'ombre de profil
    picture: 🔦
    strand: geometry
    family: seen-from-above
    ages: [12, 13]
    difficulty: 1
    topics: [solids, space]
    let:
      lot: 8995
      h: 4
      a: 2
      b: 3
      face: above(blank(1, 3), view(shuffle(beside(beside(h, a), b), lot), "front"))
      c: 2
      d: 1
      # Blank rows above the lower outlines set all four on one ground line.
      ciel: '". . ."'
      bonne: above(ciel, view(shuffle(beside(beside(h, c), d), lot + 1), "front"))
      haute: view(shuffle(beside(beside(h + 1, a), b), lot), "front")
      basse: above(above(ciel, ciel), view(shuffle(beside(beside(h - 1, h - 1), b), lot + 2), "front"))
      petite: above(above(ciel, ciel), view(shuffle(beside(beside(h - 1, a), b), lot + 3), "front"))
    vary: {lot: 1..9999, h: 3..4, a: 1..h - 1, b: 1..h - 1, c: 1..h, d: 1..h}
    keep: [a != b, c + d != a + b]
    text: >
      Des piles de cubes sont posées sur une table. Voici leur silhouette, vue de face.

      Quelle peut être leur silhouette, vue de côté ?
    figure: {kind: grid, cells: "{face}", height: 18}
    kind: choice
    choices:
      - {kind: grid, cells: "{haute}"}
      - {kind: grid, cells: "{basse}"}
      - {kind: grid, cells: "{bonne}"}
      - {kind: grid, cells: "{petite}"}
    answer: C
    reward: {agility: 1}
    hint: >
      Qu'est-ce qui ne change pas quand on tourne autour de la table ?
    explanation: >
      La pile la plus haute se voit de tous les côtés : les deux silhouettes doivent avoir la même hauteur, {h} cubes.
      Seule la silhouette {answer} convient. Le nombre de carrés peut changer, car des piles en cachent d'autres.
    proof:
      # No pile can be higher than both outlines allow, so it is enough to try the highest piles.
      unknowns: {f: 1..5, g: 1..5, i: 1..5, s: 1..5, t: 1..5, u: 1..5}
      firm: [f, g, i, s, t, u]
      given:
        - f = area(part(figure, 1, 1, rows(figure), 1))
        - g = area(part(figure, 1, 2, rows(figure), 1))
        - i = area(part(figure, 1, 3, rows(figure), 1))
        - s = area(part(choice, 1, 1, rows(choice), 1))
        - t = area(part(choice, 1, 2, rows(choice), 1))
        - u = area(part(choice, 1, 3, rows(choice), 1))
        - min(f, max(s, t, u)) = f and min(g, max(s, t, u)) = g and min(i, max(s, t, u)) = i
        - min(s, max(f, g, i)) = s and min(t, max(f, g, i)) = t and min(u, max(f, g, i)) = u
      find: choice
