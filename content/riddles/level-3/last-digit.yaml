# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 318
    level: 3
    title: La bourse enchantée
    picture: 💰
    strand: patterns
    family: last-digit
    ages: [14, 16]
    difficulty: 2
    topics: [powers, patterns]
    let: {n: 47, tours: floor(n / 4), faits: 4 * tours, reste: n mod 4}
    vary: {n: 30..99}
    keep: [reste != 0, answer != n]
    text: >
      Fournaise dépose un seul écu dans une bourse magique. Chaque nuit, le nombre d'écus est multiplié par 7.
      Après {n} nuits, Fournaise remplit autant de coffres de 100 écus que possible, et te donne le reste.

      Combien d'écus reçois-tu ?
    answer: 43
    unit: écus
    reward: {strength: 1, agility: 1}
    hint: Seuls les deux derniers chiffres comptent. Suis-les pendant quelques nuits.
    explanation: >
      Les deux derniers chiffres sont 07, 49, 43, 01, puis tout recommence, toutes les 4 nuits.
      Après {faits} nuits, le nombre finit par 01. Encore {reste} {reste|nuit|nuits}, et il te reste {answer} écus.
    proof:
      unknowns: {don: 0..99}
      given:
        - (7^n - don) mod 100 = 0
      find: don

  - number: 331
    level: 3
    title: La pyramide d'oranges
    picture: 🍊
    strand: patterns
    family: last-digit
    ages: [14, 16]
    difficulty: 3
    topics: [powers, patterns]
    let:
      n: 53
      dizaines: floor(n / 10)
      faits: 10 * dizaines
      reste: n mod 10
      blocs: 45 * dizaines
      fin: 1 + 4 + 9 * (reste >= 3) + 6 * (reste >= 4) + 5 * (reste >= 5) + 6 * (reste >= 6) + 9 * (reste >= 7) + 4 * (reste >= 8)
      somme: blocs + fin
    vary: {n: 32..98}
    keep: [2 <= reste <= 8, somme mod 10 >= 2]
    text: >
      Une pyramide d'oranges a {n} étages carrés et pleins. Celui du haut est une seule orange, et chaque étage a une orange de plus par côté que le précédent.
      Avec ces oranges, un géant remplit autant de sacs de 10 que possible.

      Combien d'oranges reste-t-il ?
    answer: 9
    unit: oranges
    reward: {strength: 1, agility: 2}
    hint: Regarde le dernier chiffre des dix premiers carrés, puis celui des suivants.
    explanation: >
      Les carrés finissent par 1, 4, 9, 6, 5, 6, 9, 4, 1, 0, puis tout recommence : ces chiffres font 45 tous les dix étages.
      On obtient {blocs} pour les {faits} premiers étages, et {fin} pour les {reste} derniers.
      Le total, {somme}, finit par {answer} : c'est le reste.
    proof:
      start: {étages: 0, oranges: 0}
      moves:
        - set: {étages: étages + 1, oranges: oranges + (étages + 1)^2}
      until: étages = n
      find: oranges mod 10

  - number: 337
    level: 3
    title: Les têtes de l'hydre
    picture: 🐲
    strand: patterns
    family: last-digit
    ages: [14, 16]
    difficulty: 1
    topics: [powers, patterns]
    let:
      fois: 3
      n: 50
      rang: 2
      c1: fois mod 10
      c2: fois^2 mod 10
      c3: fois^3 mod 10
      c4: fois^4 mod 10
      chiffre: fois^rang mod 10
      tours: floor(n / 4)
      faits: 4 * tours
    vary: {fois: [2, 3, 7, 8], n: 30..99, rang: 1..3}
    keep: [n mod 4 >= rang]
    text: >
      Une hydre a une seule tête. À chaque coup d'épée, son nombre de têtes est multiplié par {fois}.
      Un chevalier têtu donne {n} coups, et note le nombre de têtes après chaque coup.

      Combien des nombres notés se terminent par le chiffre {chiffre} ?
    answer: 13
    unit: nombres
    reward: {intelligence: 1}
    hint: Ne calcule que le dernier chiffre de chaque nombre.
    explanation: >
      Les derniers chiffres sont {c1}, {c2}, {c3}, {c4}, puis tout recommence.
      Les {faits} premiers coups font {tours} tours complets, avec un {chiffre} par tour.
      Le tour suivant, inachevé, en donne encore un : {answer} en tout.
    proof:
      unknowns: {coup: 1..n}
      given:
        - fois^coup mod 10 = chiffre
      count: coup
