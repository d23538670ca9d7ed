# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15048
    level: 1
    title: La roue de la foire
    picture: 🎪
    strand: counting
    family: fair-wheel
    ages: [8, 10]
    difficulty: 1
    topics: [probability, fractions]
    let: {a: 30, b: 90, c: 180 - a - b, d: 65, e: 20, angle: 20}
    vary: {a: 25..40 step 5, b: 85..100 step 5, d: [60, 65, 115, 120], e: [15, 20], angle: 0..170 step 10}
    text: >
      Chaque trait traverse toute la roue. Quelle roue donne autant de chances au noir qu'au blanc ?
    kind: choice
    choices:
      - {kind: pie, height: 22, values: [d, 180 - d, 0, 0, d, 180 - d, 0, 0], fills: "## . ## . ## . ## .", start: angle}
      - {kind: pie, height: 22, values: [a, b, c, a, b, c, 0, 0], fills: "## . ## . ## . ## .", start: angle + 40}
      - {kind: pie, height: 22, values: [70, e, 45, 65 - e, 70, e, 45, 65 - e], fills: "## . ## . ## . ## .", start: angle + 70}
      - {kind: pie, height: 22, values: [e, 50, 65 - e, 65, e, 50, 65 - e, 65], fills: "## . ## . ## . ## .", start: angle + 10}
    answer: B
    reward: {strength: 1}
    hint: Compare chaque part avec celle qui est juste en face.
    explanation: >
      Deux parts face à face ont la même taille. Sur la roue {answer}, chaque part noire a une part blanche en face :
      le noir couvre donc la moitié de la roue. Sur les autres, une couleur l'emporte.
    proof:
      # The black parts are the 1st, the 3rd, the 5th and the 7th.
      given: ["cell(choice, 1, 1) + cell(choice, 1, 3) + cell(choice, 1, 5) + cell(choice, 1, 7) = sum(choice) / 2"]
      find: choice

  - number: 15073
    level: 2
    title: La case à rejouer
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
    keep: [p < q, utiles <= 7, tout <= 10]
    text: >
      Sur une part rayée, tu gagnes. Sur une blanche, tu perds. Sur une noire, tu relances.

      Quelle roue sans noir donne les mêmes chances de gagner ?
    figure: {kind: pie, fills: "{roue}", height: 24}
    kind: choice
    choices:
      - {kind: pie, parts: tout, shaded: p}
      - {kind: pie, parts: utiles, shaded: p}
      - {kind: pie, parts: tout, shaded: p + r / 2}
      - {kind: pie, parts: tout, shaded: p + r}
    answer: B
    reward: {strength: 1}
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

  - number: 15080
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
      - {kind: pie, height: 21, parts: parts, shaded: p}
      - {kind: pie, height: 21, parts: parts, shaded: q}
      - {kind: pie, height: 21, parts: 6, shaded: 3}
    answer: B
    reward: {strength: 1}
    hint: Combien de défaites faut-il pour annuler tes victoires ?
    explanation: >
      Il faut {q} défaites pour annuler {p} {p|victoire|victoires}, car {q} × {perte} = {p} × {gain}.
      Il faut donc {p} {p|part coloriée|parts coloriées} sur {parts}, comme sur la roue {answer}.
    proof:
      given: ["area(choice) * gain = (columns(choice) - area(choice)) * perte"]
      find: choice

  - number: 15081
    level: 3
    title: Le duel des roues
    picture: ⚔️
    strand: counting
    family: fair-wheel
    ages: [14, 16]
    difficulty: 2
    topics: [probability, percentages]
    let: {n: 20, nul: 100 / n, p: (100 - nul) / 2}
    vary: {n: [4, 5, 10, 20, 25, 50, 100]}
    text: >
      Les parts d'une roue sont égales, et portent des nombres tous différents. Un gobelin et toi la lancez une fois chacun.
      Tu as exactement {p} % de chances d'obtenir un nombre strictement plus grand que le sien.

      Combien de parts la roue a-t-elle ?
    answer: 20
    unit: parts
    reward: {strength: 1}
    hint: Quelles sont les chances du gobelin de faire mieux que toi ? Et que reste-t-il ?
    explanation: >
      Le gobelin a, lui aussi, {p} % de chances de faire mieux que toi. Il reste {nul} % pour l'égalité.
      Or une seule part te donne le même nombre que lui : il y a donc 100 ÷ {nul} = {answer} parts.
    proof:
      # Each pair of different numbers gives one winning outcome.
      unknowns: {parts: 2..200}
      given: ["binomial(parts, 2) / parts^2 = p / 100"]
      find: parts
