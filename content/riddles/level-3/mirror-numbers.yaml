# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 320
    level: 3
    title: Les trois bornes
    picture: 🐎
    strand: arithmetic
    family: mirror-numbers
    ages: [14, 16]
    difficulty: 3
    topics: [place-value, algebra]
    let: {heures: 3, étape: 45}
    vary: {heures: [3, 5, 9]}
    text: >
      Un messager avance à vitesse constante. Il passe une borne kilométrique à deux chiffres.
      {heures} heures plus tard, une borne montre ces chiffres échangés.
      Encore {heures} heures, et une borne montre ceux de la première, dans l'ordre, avec un 0 au milieu.

      Quelle est sa vitesse ?
    answer: 15
    unit: km/h
    reward: {intelligence: 2, strength: 2}
    hint: Chaque étape fait moins de 100 km. Par quel chiffre la troisième borne commence-t-elle donc ?
    explanation: >
      Une étape fait moins de 100 km, donc la troisième borne commence par 1, comme la première.
      La deuxième finit par 1 et se trouve à mi-chemin des deux autres : seules 16, 61 et 106 conviennent.
      Il parcourt {étape} km en {heures} heures, soit {answer} km/h.
    proof:
      unknowns: {d: 1..9, u: 0..9}
      given:
        - (10 * u + d) - (10 * d + u) = (100 * d + u) - (10 * u + d)
      find: ((10 * u + d) - (10 * d + u)) / heures

  - number: 329
    level: 3
    title: Les casiers retournés
    picture: 🗝️
    strand: arithmetic
    family: mirror-numbers
    ages: [14, 16]
    difficulty: 3
    topics: [place-value, algebra]
    let: {écart: 4, perte: 99 * écart, premier: écart + 1, choix: 9 - écart}
    vary: {écart: 2..7}
    text: >
      Les casiers de l'école des mages sont numérotés de 100 à 999.
      Un casier est ensorcelé si son numéro ne finit pas par 0 et diminue de {perte}
      quand on écrit ses trois chiffres dans l'ordre inverse.

      Combien de casiers sont ensorcelés ?
    answer: 50
    unit: casiers
    reward: {intelligence: 2, strength: 1}
    hint: Quel chiffre ne bouge pas ? Que perd-on quand une centaine devient une unité ?
    explanation: >
      Le numéro diminue de 99 fois la différence entre son premier et son dernier chiffre : elle vaut {perte} ÷ 99 = {écart}.
      Le premier chiffre va donc de {premier} à 9, soit {choix} choix, et il impose le dernier.
      Celui du milieu est libre : {choix} × 10 = {answer} casiers.
    proof:
      unknowns: {c: 1..9, u: 0..9, d: 0..9}
      given:
        - 100 <= 100 * c + 10 * d + u <= 999
        - u != 0
        - (100 * c + 10 * d + u) - (100 * u + 10 * d + c) = perte
      count: [c, d, u]

  - number: 335
    level: 3
    title: Le prix à l'envers
    picture: 🧞
    strand: arithmetic
    family: mirror-numbers
    ages: [14, 16]
    difficulty: 1
    topics: [place-value, algebra]
    let: {petit: 3, grand: 8, somme: petit + grand, écart: grand - petit, trop: 9 * écart, payé: 10 * grand + petit}
    vary: {petit: 1..6, grand: petit + 2..9}
    keep: [8 <= somme <= 14]
    text: >
      Le prix d'une lampe est un nombre de deux chiffres, dont la somme est {somme}.
      Abracadabrume, qui fait tout à l'envers, échange les deux chiffres et paie ainsi {trop} écus de trop.

      Quel est le vrai prix de la lampe ?
    answer: 38
    unit: écus
    reward: {strength: 1}
    hint: Compare 12 et 21, puis 13 et 31, puis 14 et 41. Que remarques-tu ?
    explanation: >
      Échanger les deux chiffres change le nombre de 9 fois leur différence, qui vaut donc {trop} ÷ 9 = {écart}.
      Comme leur somme est {somme}, ce sont {petit} et {grand}. Le génie a payé {payé} écus au lieu de {answer}.
    proof:
      unknowns: {d: 1..9, u: 0..9}
      given:
        - d + u = somme
        - 10 * u + d = 10 * d + u + trop
      find: 10 * d + u
