# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2201
    level: 2
    title: Le forain honnête
    picture: 🎠
    strand: counting
    family: fair-wheel
    ages: [12, 13]
    difficulty: 1
    topics: [probability, proportion]
    let: {p: 1, q: 3, k: 2, gain: k * q, perte: k * p, parts: p + q}
    vary: {p: 1..3, q: 3..5, k: 1..3}
    keep: [p < q, "gcd(p, q) = 1", perte >= 2]
    text: >
      Sur une part coloriée, tu gagnes {gain} écus. Sur une blanche, tu en perds {perte}.
      Quelle roue équilibre tes gains et tes pertes, à la longue ?
    kind: choice
    choices:
      - {kind: pie, height: 21, parts: q, shaded: p}
      - {kind: pie, height: 21, parts: parts, shaded: q}
      - {kind: pie, height: 21, parts: parts, shaded: p}
      - {kind: pie, height: 21, parts: 6, shaded: 3}
    answer: C
    reward: {strength: 1}
    hint: Combien de défaites faut-il pour annuler tes victoires ?
    explanation: >
      Il faut {q} défaites pour annuler {p} {p|victoire|victoires}, car {q} × {perte} = {p} × {gain}.
      Il faut donc {p} {p|part coloriée|parts coloriées} sur {parts}, comme sur la roue {answer}.
    proof:
      given: ["area(choice) * gain = (columns(choice) - area(choice)) * perte"]
      find: choice

  - number: 2426
    level: 2
    title: La part à rejouer
    picture: 🔄
    strand: counting
    family: fair-wheel
    ages: [12, 13]
    difficulty: 1
    topics: [probability, proportion]
    let:
      p: 1
      q: 3
      r: 4
      tout: p + q + r
      utiles: p + q
      roue: 'beside(beside(replace(blank(1, p), ".", "#"), blank(1, q)), replace(blank(1, r), ".", "##"))'
    vary: {p: 1..3, q: 2..5, r: [2, 4]}
    keep: [p < q, r / 2 < q, utiles <= 7, tout <= 10]
    text: >
      Sur une part rayée, tu gagnes. Sur une blanche, tu perds. Sur une noire, tu relances.

      Quelle roue sans noir donne les mêmes chances de gagner ?
    figure: {kind: pie, fills: "{roue}", height: 24}
    kind: choice
    choices:
      - {kind: pie, parts: tout, shaded: p}
      - {kind: pie, parts: utiles, shaded: p}
      - {kind: pie, parts: tout, shaded: p + r / 2}
      - {kind: pie, parts: utiles, shaded: p + r / 2}
    answer: B
    reward: {intelligence: 2}
    hint: Seul le dernier lancer compte. Où peut-il tomber ?
    explanation: >
      Les lancers sur le noir ne comptent pas : c'est comme si ces parts n'existaient pas.
      Il reste {utiles} parts égales, dont {p} {p|rayée|rayées}, comme sur la roue {answer}.
    proof:
      # One wins at once, or spins again with the same chance as before.
      given:
        - 'area(choice) / columns(choice) = (area(figure) + cells(figure,
          "##") * area(choice) / columns(choice)) / columns(figure)'
      find: choice
