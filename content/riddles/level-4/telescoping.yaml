# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 412
    level: 4
    title: Le géant qui rétrécit
    picture: 🧌
    strand: fractions
    family: telescoping
    ages: [15, 18]
    difficulty: 3
    topics: [fractions, patterns]
    let:
      n: 20
      u: 15
      haut: 2 * n * u
      bas: (n + 1) * u
      f: bas / haut
      m: n + 1
      d: 2 * n
    vary:
      n: [10, 12, 15, 16, 18, 20, 24, 25, 30]
      u: [10, 15, 20]
    text: >
      Un géant mesure {haut} cm. Le 2 mai, il perd 1/4 de sa taille. Le lendemain, il perd 1/9 de sa nouvelle
      taille, puis 1/16 le 4 mai, et ainsi de suite : le dénominateur est le carré de la date.

      À quelle date arrive-t-il à {bas} cm ?
    answer: 20
    unit: mai
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: >
      Quelle fraction de sa taille de départ lui reste-t-il le 2, le 3, le 4 ? Écris-la sur 4, sur 6, sur 8.
    explanation: >
      Sa taille est multipliée par 3/4 = 1/2 × 3/2, puis par 8/9 = 2/3 × 4/3, puis par 15/16 = 3/4 × 5/4…
      Presque tout se simplifie : le jour n, il reste la fraction (n + 1) ÷ (2 × n) de la taille de départ. Or
      {bas} ÷ {haut} = {m} ÷ {d} : c'est le {answer} mai.
    proof:
      start: {date: 4, taille: haut * (1 - 1/4) * (1 - 1/9) * (1 - 1/16)}
      moves:
        - {if: date < 31, set: {date: date + 1, taille: taille - taille / (date + 1)^2}}
      until: taille = bas
      find: date

  - number: 415
    level: 4
    title: La puce qui fatigue
    picture: 🦗
    strand: fractions
    family: telescoping
    ages: [15, 18]
    difficulty: 2
    topics: [fractions, patterns]
    let:
      n: 20
      a: 2 * n - 1
      b: 2 * n + 1
      fa: 1 / a
      fb: 1 / b
    vary:
      n: 12..50
    text: >
      Une puce saute tout droit : 1/3 de mètre, puis 1/15, puis 1/35…

      Les dénominateurs sont 1 × 3, 3 × 5, 5 × 7, et ainsi de suite.

      Quelle fraction de mètre a-t-elle parcourue après {n} sauts ?
    answer: 20/41
    reward: {intelligence: 1, strength: 1}
    hint: >
      Calcule le total après un, deux, puis trois sauts. Ou compare 1/15 à 1/3 − 1/5.
    explanation: >
      Les sauts sont les moitiés de 1 − 1/3, de 1/3 − 1/5, et ainsi de suite jusqu'à {fa:fraction} −
      {fb:fraction}. Dans la somme, presque tout s'annule. Il reste la moitié de 1 − {fb:fraction}, soit
      {answer:fraction}.
    proof:
      # The last jump had the denominator x × y.
      start: {sauts: 3, x: 5, y: 7, chemin: 1/3 + 1/15 + 1/35}
      moves:
        - set: {sauts: sauts + 1, x: y, y: y + 2, chemin: chemin + 1 / (y * (y + 2))}
      until: sauts = n
      find: chemin

  - number: 447
    level: 4
    title: La file des pillards
    picture: 💰
    strand: fractions
    family: telescoping
    ages: [15, 18]
    difficulty: 2
    topics: [fractions, patterns]
    let:
      n: 20
      pris: 3
      m: n - 1
      f: 1 / n
      g: 1 / m
      avant: n * pris
    vary:
      n: 11..21
      pris: 2..6
    text: >
      Un pillard prend 1/2 d'un trésor. Le suivant prend 1/3 de ce qui reste, le suivant 1/4 du nouveau
      reste, et ainsi de suite. Le dernier prend {f:fraction} du reste : sa part est de {pris} écus.

      Combien d'écus y avait-il au départ ?
    answer: 1140
    unit: écus
    reward: {agility: 2}
    hint: >
      Quelle fraction du trésor reste-t-il après deux pillards ? Après trois ?
    explanation: >
      Il reste 1/2 du trésor, puis 1/2 × 2/3 = 1/3, puis 1/3 × 3/4 = 1/4 : tout se simplifie. Le dernier trouve
      donc {g:fraction} du trésor, et cela fait {n} × {pris} = {avant} écus. Il y en avait {m} × {avant} =
      {answer}.
    proof:
      # `reste` and `part` are fractions of the treasure.
      start: {k: 4, reste: (1 - 1/2) * (1 - 1/3) * (1 - 1/4), part: 0}
      moves:
        - set: {k: k + 1, part: reste / (k + 1), reste: reste - reste / (k + 1)}
      until: k = n
      find: pris / part
