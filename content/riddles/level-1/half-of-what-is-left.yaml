# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 108
    level: 1
    title: Les crêpes de Nora
    picture: 🥞
    strand: fractions
    family: half-of-what-is-left
    ages: [9, 11]
    difficulty: 3
    topics: [fractions]
    let: {reste: 4, avant: 3 * reste / 2, tiers: reste / 2}
    vary: {reste: 4..16 step 2}
    text: >
      Nora fait des crêpes. Un ogre en mange la moitié. Un lutin mange le tiers de ce qui reste.
      Il y a encore {reste} crêpes.

      Combien de crêpes Nora a-t-elle faites ?
    answer: 12
    unit: crêpes
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Le lutin fait trois parts égales et en mange une. Combien de parts laisse-t-il ?
    explanation: >
      Le lutin laisse deux tiers, qui font {reste} crêpes : un tiers fait donc {tiers} crêpes.
      Avant son passage, il y en avait {avant}. C'est la moitié laissée par l'ogre : Nora en a fait {answer}.
    proof:
      unknowns: {crêpes: positive, laissées: positive}
      given:
        - laissées = crêpes - crêpes / 2
        - laissées - laissées / 3 = reste
      find: crêpes

  - number: 122
    level: 1
    title: La route du château
    picture: 🐴
    strand: fractions
    family: half-of-what-is-left
    ages: [9, 11]
    difficulty: 2
    topics: [fractions, length]
    let: {soir: 7, matin: 2 * soir}
    vary: {soir: 3..12}
    text: >
      Le matin, Sami fait la moitié de la route du château. Le soir, il fait {soir} km : c'est la moitié de ce qui restait.

      Combien mesure toute la route ?
    answer: 28
    unit: km
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Dessine la route. Coupe-la en deux, puis coupe en deux le deuxième morceau.
    explanation: >
      Après le matin, il restait 2 × {soir} = {matin} km. C'est la moitié de la route.
      La route entière mesure donc 2 × {matin} = {answer} km.
    proof:
      unknowns: {route: positive, restait: positive}
      given:
        - restait = route - route / 2
        - soir = restait / 2
      find: route

  - number: 134
    level: 1
    title: Le cahier grignoté
    picture: 🐀
    strand: fractions
    family: half-of-what-is-left
    ages: [8, 9]
    difficulty: 2
    topics: [fractions]
    let: {pages: 24, moitié: pages / 2, quart: pages / 4}
    vary: {pages: 12..48 step 4}
    text: >
      Ratafouille trouve un cahier de {pages} pages. Lundi, il en mange la moitié.
      Mardi, il mange la moitié de ce qui reste.

      Combien de pages a-t-il mangées en tout ?
    answer: 18
    unit: pages
    reward: {strength: 1}
    hint: Combien de pages reste-t-il lundi soir ?
    explanation: >
      Lundi, il mange {moitié} pages, et il en reste {moitié}. Mardi, il en mange la moitié, soit {quart}.
      En tout, il a mangé {moitié} + {quart} = {answer} pages.
    proof:
      unknowns: {lundi: 0..99, mardi: 0..99}
      given:
        - 2 * lundi = pages
        - 2 * mardi = pages - lundi
      find: lundi + mardi
