# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 406
    level: 4
    title: Les tortues sur le dos
    picture: 🐢
    strand: patterns
    family: switches
    ages: [15, 18]
    difficulty: 2
    topics: [multiples, logic]
    let:
      n: 23
      k: 7
      m: ceil(n / k)
      coups: m + 1
      gestes: coups * k
      trop: (gestes - n) / 2
      parité: if(n mod 2 = 0, "pair", "impair")
    vary:
      n: 14..45
      k: [5, 7]
    keep:
      - m >= 3
      - (m * k - n) mod 2 = 1
    text: >
      {n} tortues sont sur le dos. À chaque coup de baguette, tu choisis exactement {k} tortues,
      sur le dos ou non : chacune se retourne.

      Combien de coups faut-il, au minimum, pour les avoir toutes sur leurs pattes ?
    answer: 5
    unit: coups
    reward: {agility: 2}
    hint: >
      Chaque tortue doit être retournée un nombre impair de fois. Et le total ?
    explanation: >
      Chaque tortue est retournée un nombre impair de fois : le total des retournements est donc {parité}, et
      vaut au moins {n}. Le premier multiple de {k} qui convient est {gestes}. Cela fait {answer} coups, où
      {trop} des tortues sont retournées trois fois.
    proof:
      # One move for each number of turtles that are put on their backs again.
      start: {dos: n}
      moves:
        - {if: 0 <= k and k - 0 <= dos <= n - 0, set: {dos: dos - k + 0}}
        - {if: 1 <= k and k - 1 <= dos <= n - 1, set: {dos: dos - k + 2}}
        - {if: 2 <= k and k - 2 <= dos <= n - 2, set: {dos: dos - k + 4}}
        - {if: 3 <= k and k - 3 <= dos <= n - 3, set: {dos: dos - k + 6}}
        - {if: 4 <= k and k - 4 <= dos <= n - 4, set: {dos: dos - k + 8}}
        - {if: 5 <= k and k - 5 <= dos <= n - 5, set: {dos: dos - k + 10}}
        - {if: 6 <= k and k - 6 <= dos <= n - 6, set: {dos: dos - k + 12}}
        - {if: 7 <= k and k - 7 <= dos <= n - 7, set: {dos: dos - k + 14}}
      until: dos = 0
      firm: [dos]
      minimum: cost

  - number: 413
    level: 4
    title: Les lanternes du quai
    picture: 🏮
    strand: patterns
    family: switches
    ages: [15, 18]
    difficulty: 2
    topics: [multiples, logic]
    let:
      n: 150
      r: floor(sqrt(n))
      carré: r^2
    vary:
      n: 50..220 step 10
    text: >
      {n} lanternes numérotées à partir de 1 sont éteintes. {n} lutins passent. Le 1er touche toutes les
      lanternes, le 2e les multiples de 2, le 3e les multiples de 3, etc. Une lanterne touchée s'allume, ou
      s'éteint si elle brillait.

      Combien brillent à la fin ?
    answer: 12
    unit: lanternes
    reward: {agility: 2}
    hint: >
      Qui touche la lanterne 18 ? Et la 25 ? Groupe ces lutins par deux.
    explanation: >
      Une lanterne est touchée une fois par diviseur de son numéro, et brille si cela fait un nombre impair. Or
      les diviseurs vont par paires, sauf la racine d'un carré. Seuls les carrés brillent, de 1 à {r} × {r} =
      {carré} : il y en a {answer}.
    proof:
      # A divisor d below the square root stands for two, d and k / d. Good up to 224 lanterns.
      unknowns: {k: 1..n}
      given:
        - >
          ((k mod 1 = 0) * ((k >= 1) + (k > 1)) + (k mod 2 = 0) * ((k >= 4) + (k > 4)) + (k mod 3 = 0) * ((k >=
          9) + (k > 9)) + (k mod 4 = 0) * ((k >= 16) + (k > 16)) + (k mod 5 = 0) * ((k >= 25) + (k > 25)) + (k
          mod 6 = 0) * ((k >= 36) + (k > 36)) + (k mod 7 = 0) * ((k >= 49) + (k > 49)) + (k mod 8 = 0) * ((k >=
          64) + (k > 64)) + (k mod 9 = 0) * ((k >= 81) + (k > 81)) + (k mod 10 = 0) * ((k >= 100) + (k > 100)) +
          (k mod 11 = 0) * ((k >= 121) + (k > 121)) + (k mod 12 = 0) * ((k >= 144) + (k > 144)) + (k mod 13 = 0)
          * ((k >= 169) + (k > 169)) + (k mod 14 = 0) * ((k >= 196) + (k > 196))) mod 2 = 1
      count: k

  - number: 422
    level: 4
    title: Le vitrail changeant
    picture: 🌗
    strand: patterns
    family: switches
    ages: [15, 18]
    difficulty: 3
    topics: [multiples, logic]
    let:
      l: 3
      c: 4
      s: l + c
      choix: 2^s
    vary:
      l: 2..3
      c: 4..5
    text: >
      Un sort inverse noir et blanc sur toute une ligne ou colonne. Avec des sorts à volonté, combien de motifs
      peux-tu obtenir, celui-ci compris ?
    figure: {kind: grid, columns: c, rows: l}
    answer: 64
    unit: motifs
    reward: {intelligence: 1, strength: 2}
    hint: >
      Lancer deux fois le même sort ne change rien. Et les lancer tous une fois ?
    explanation: >
      L'ordre ne compte pas, et chacun des {s} sorts sert une fois ou pas du tout : {choix} choix. Mais inverser
      toutes les lignes et toutes les colonnes ne change rien, si bien que chaque motif vient d'exactement deux
      choix. Il y a {answer} motifs.
    proof:
      # Whether each row and column was flipped an odd number of times; the cells are what is counted.
      unknowns: {l1: 0..1, l2: 0..1, l3: 0..1, c1: 0..1, c2: 0..1, c3: 0..1, c4: 0..1, c5: 0..1}
      given:
        - (l >= 3 or l3 = l1) and (c >= 5 or c5 = c1)
      firm: [l1, l2, l3, c1, c2, c3, c4, c5]
      count: [l1 != c1, l1 != c2, l1 != c3, l1 != c4, l1 != c5, l2 != c1, l2 != c2, l2 != c3, l2 != c4, l2 != c5, l3
            != c1, l3 != c2, l3 != c3, l3 != c4, l3 != c5]
