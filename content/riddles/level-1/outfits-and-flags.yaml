# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 112
    level: 1
    title: Le vampire élégant
    picture: 🧛
    strand: counting
    family: outfits-and-flags
    ages: [8, 9]
    difficulty: 2
    topics: [counting, multiplication]
    let: {chapeaux: 3, capes: 4, toutes: chapeaux * capes}
    vary: {chapeaux: 2..4, capes: 3..5}
    text: >
      Le comte a {chapeaux} chapeaux et {capes} capes, tous différents. Il met un chapeau et une cape.
      Mais jamais son chapeau vert avec sa cape rose !

      De combien de façons peut-il s'habiller ?
    answer: 11
    unit: façons
    reward: {intelligence: 1}
    hint: Prends un chapeau à la fois, et compte les capes qui vont avec lui.
    explanation: >
      Chaque chapeau peut aller avec {capes} capes : {chapeaux} × {capes} = {toutes} façons.
      On enlève la seule qui est interdite. Il en reste {answer}.
    proof:
      unknowns: {chapeau: 1..chapeaux, cape: 1..capes}
      given:
        - not (chapeau = 1 and cape = 1)
      count: [chapeau, cape]

  - number: 126
    level: 1
    title: Le drapeau des pirates
    picture: 🦜
    strand: counting
    family: outfits-and-flags
    ages: [8, 10]
    difficulty: 2
    topics: [counting, multiplication]
    let: {couleurs: 4, autres: couleurs - 1}
    vary: {couleurs: 3..5}
    text: >
      Tu as {couleurs} couleurs pour peindre un drapeau. Tu en choisis une pour le fond, et une autre pour l'étoile.

      Combien de drapeaux différents peux-tu faire ?
    answer: 12
    unit: drapeaux
    reward: {intelligence: 2}
    hint: Choisis la couleur du fond. Combien de couleurs reste-t-il pour l'étoile ?
    explanation: >
      Il y a {couleurs} choix pour le fond. Chaque fois, il reste {autres} couleurs pour l'étoile.
      Cela fait {couleurs} × {autres} = {answer} drapeaux.
    proof:
      unknowns: {fond: 1..couleurs, étoile: 1..couleurs}
      given:
        - fond != étoile
      count: [fond, étoile]

  - number: 146
    level: 1
    title: Deux fruits, un jus
    picture: 🍹
    strand: counting
    family: outfits-and-flags
    ages: [9, 11]
    difficulty: 2
    topics: [counting, multiplication]
    let: {fruits: 5, autres: fruits - 1, double: fruits * autres, paires: double / 2}
    vary: {fruits: 4..7}
    text: >
      La sorcière a {fruits} sortes de fruits. Pour faire un jus, elle mélange 2 sortes. L'ordre ne compte pas.
      Elle évite un seul mélange : citron et banane.

      Combien de jus différents peut-elle faire ?
    answer: 9
    unit: jus
    reward: {strength: 2, agility: 1}
    hint: Dessine un point par fruit, puis un trait par mélange.
    explanation: >
      Chacun des {fruits} fruits va avec {autres} autres : {fruits} × {autres} = {double}.
      Mais chaque mélange est compté deux fois : il y en a {paires}. Sans le mélange interdit, il reste {answer} jus.
    proof:
      unknowns: {un: 1..fruits, deux: 1..fruits}
      given:
        - un < deux
        - not (un = 1 and deux = 2)
      count: [un, deux]
