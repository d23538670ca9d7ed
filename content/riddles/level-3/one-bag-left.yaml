# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3236
    level: 3
    title: La carte de trop
    picture: 🔮
    strand: arithmetic
    family: one-bag-left
    ages: [14, 16]
    difficulty: 3
    topics: [powers, multiples]
    let:
      u: 2
      v: 5 - u
      w: 5
      z: 7
      k: 1
      a: u * v
      b: v * w
      c: w * z
      d: z * u * u
      e: u * v * v
      f: if(k = 2, v, u)
      g: if(k = 2 or k = 3, z, w)
      m: f * g * if(k = 4, v * v, 1)
      racine: u * u * v * v * w * z
    vary: {u: 2..3, w: [5, 7, 11], z: [5, 7, 11], k: 1..4}
    keep:
      - w != z
    text: >
      Retire une seule carte, pour que le produit des cinq autres soit le carré d'un nombre entier.

      Quel nombre porte la carte retirée ?
    figure: {kind: row, shape: card, items: ["{b}", "{d}", "{a}", "{c}", "{m}", "{e}"]}
    answer: 10
    reward: {intelligence: 2, strength: 2}
    hint: >
      Ne multiplie pas : décompose. Dans un carré, les facteurs premiers vont par deux.
    explanation: >
      On décompose les six cartes en facteurs premiers, et on barre les facteurs égaux deux par deux. Il reste un {f} et
      un {g}. Seule la carte {answer} les emporte en laissant tous les autres par deux. Sans elle, le produit est
      {racine}².
    proof:
      unknowns: {carte: [a, b, c, d, e, m]}
      given:
        - floor(sqrt(a * b * c * d * e * m / carte))^2 = a * b * c * d * e * m / carte
      find: carte
