# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 303
    level: 3
    title: Le géant rétréci
    picture: 🧪
    strand: fractions
    family: up-then-down
    ages: [14, 16]
    difficulty: 1
    topics: [percentages]
    let: {baisse: 60, reste: 100 - baisse}
    vary: {baisse: [20, 60, 75, 80, 90, 95]}
    text: >
      Un géant boit une potion par erreur, et sa taille diminue de {baisse} %.
      La sorcière lui prépare un antidote qui lui rendra exactement sa taille d'avant.

      De quel pourcentage l'antidote doit-il augmenter sa nouvelle taille ?
    answer: 150
    unit: "%"
    reward: {strength: 1}
    hint: Imagine un géant de 100 m. Compare ce qu'il doit regagner à sa nouvelle taille.
    explanation: >
      Un géant de 100 m ne mesurerait plus que {reste} m. Il devrait regagner {baisse} m, mais à partir de {reste} m.
      Or {baisse} m, c'est {answer} % de {reste} m.
    proof:
      unknowns: {taille: positive, hausse: positive}
      given:
        - taille * (1 - baisse / 100) * (1 + hausse / 100) = taille
      find: hausse

  - number: 316
    level: 3
    title: Le bouclier en solde
    picture: 🛡️
    strand: fractions
    family: up-then-down
    ages: [14, 16]
    difficulty: 2
    topics: [percentages]
    let:
      taux: 20
      départ: 350
      haut: 100 + taux
      baisse: haut * taux / 100
      part: taux * taux / 100
      perte: départ * part / 100
    vary: {taux: [20, 30, 40], départ: 150..900 step 50}
    keep: [perte = floor(perte), perte != taux, perte <= 72]
    text: >
      Lundi, un forgeron augmente de {taux} % le prix d'un bouclier. Mardi, il baisse de {taux} % le nouveau prix.
      Surprise : le bouclier coûte alors {perte} écus de moins qu'au départ !

      Quel était le prix de départ ?
    answer: 350
    unit: écus
    reward: {intelligence: 2}
    hint: Que deviendrait un prix de 100 écus ?
    explanation: >
      Un prix de 100 écus monterait à {haut}, puis baisserait de {baisse} : il perdrait {part} écus.
      Les {perte} écus représentent donc {part} % du prix de départ, qui était de {answer} écus.
    proof:
      unknowns: {prix: positive, lundi: positive}
      given:
        - lundi = prix + prix * taux / 100
        - lundi - lundi * taux / 100 = prix - perte
      find: prix

  - number: 344
    level: 3
    title: Deux balais d'occasion
    picture: 🧹
    strand: fractions
    family: up-then-down
    ages: [14, 16]
    difficulty: 3
    topics: [percentages]
    let:
      taux: 20
      prix: 96
      haut: 100 + taux
      bas: 100 - taux
      achat1: 100 * prix / haut
      achat2: 100 * prix / bas
      achats: achat1 + achat2
      ventes: 2 * prix
    vary: {taux: [20, 25, 40], prix: 24..240 step 3}
    keep: [achat1 = floor(achat1), achat2 = floor(achat2), achat1 mod 5 = 0 or achat2 mod 10 = 0, achats - ventes != taux]
    text: >
      Une sorcière a acheté deux balais. Elle les revend {prix} écus chacun.
      Sur l'un, elle gagne {taux} % du prix d'achat. Sur l'autre, elle perd {taux} % du prix d'achat.
      « Je n'ai donc rien perdu », croit-elle.

      Combien a-t-elle perdu en tout ?
    answer: 8
    unit: écus
    reward: {strength: 1, agility: 2}
    hint: Retrouve le prix qu'elle avait payé pour chaque balai. Ce n'est pas le même !
    explanation: >
      {prix} écus, c'est {haut} % de {achat1} écus, et aussi {bas} % de {achat2} écus.
      Elle avait donc payé {achats} écus, et elle en reçoit {ventes} : elle perd {answer} écus.
    proof:
      unknowns: {x: positive, y: positive}
      given:
        - prix - x = x * taux / 100
        - y - prix = y * taux / 100
      find: x + y - 2 * prix
