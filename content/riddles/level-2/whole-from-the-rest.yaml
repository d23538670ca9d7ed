# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 210
    level: 2
    title: La sieste du serpent
    picture: 🐍
    strand: fractions
    family: whole-from-the-rest
    ages: [12, 13]
    difficulty: 2
    topics: [fractions]
    let:
      sable: 1/2
      buisson: 1/3
      queue: 40
      caché: sable + buisson
      visible: 1 - caché
      morceaux: 1 / visible
      cm_sable: sable * queue / visible
      cm_buisson: buisson * queue / visible
    vary:
      sable: [1/2, 1/3, 1/6]
      buisson: [1/2, 1/3, 2/3]
      queue: 20..70 step 5
    keep:
      - morceaux = 6
    text: >
      Sire Sifflesable cache {sable} de sa longueur sous le sable et {buisson} sous un buisson.
      Seuls {queue} cm de queue dépassent.

      Combien mesure-t-il en tout ?
    figure:
      kind: bar
      bars:
        - total: "? cm"
          parts:
            - {width: sable, label: "{sable}", shaded: true, caption: sable}
            - {width: buisson, label: "{buisson}", shaded: true, caption: buisson}
            - {width: visible, label: "{queue}", caption: queue}
    answer: 240
    unit: cm
    reward: {intelligence: 1, agility: 1}
    hint: Quelle fraction du serpent n'est pas cachée ?
    explanation: >
      La partie cachée fait {sable} + {buisson} = {caché:fraction} du serpent.
      Les {queue} cm qui dépassent en sont donc {visible:fraction} : il mesure {morceaux} × {queue} = {answer} cm.
      On a bien {cm_sable} + {cm_buisson} + {queue} = {answer}.
    proof:
      unknowns: {longueur: positive}
      given:
        - longueur - sable * longueur - buisson * longueur = queue
      find: longueur

  - number: 223
    level: 2
    title: Voleurs de biscuits
    picture: 🍪
    strand: fractions
    family: whole-from-the-rest
    ages: [12, 13]
    difficulty: 2
    topics: [fractions]
    let:
      part_rat: 1/3
      part_troll: 2/5
      fournée: 45
      laissé_troll: 1 - part_troll
      laissé_rat: 1 - part_rat
      restants: fournée * laissé_rat * laissé_troll
      avant_troll: restants / laissé_troll
      pris_rat: avant_troll / laissé_rat - avant_troll
      pris_troll: avant_troll - restants
    vary:
      part_rat: [1/3, 1/4, 1/5]
      part_troll: [2/5, 3/5, 3/8, 5/8]
      fournée: 24..90
    keep:
      - avant_troll = floor(avant_troll)
      - restants = floor(restants)
    text: >
      Pendant la nuit, Ratafouille grignote {part_rat} des biscuits de la reine.
      Puis un troll avale les {part_troll} de ce qui reste. Au matin, la reine ne trouve plus que {restants} biscuits.

      Combien en avait-elle avant la nuit ?
    answer: 45
    unit: biscuits
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Pars de la fin. Quelle fraction de ce qu'il a trouvé le troll a-t-il laissée ?
    explanation: >
      Les {restants} biscuits sont les {laissé_troll:fraction} de ce que le troll a trouvé : il en a donc trouvé {avant_troll}.
      Ces {avant_troll} biscuits sont les {laissé_rat:fraction} de ceux du début : la reine en avait {answer}.
      On a bien {answer} - {pris_rat} - {pris_troll} = {restants}.
    proof:
      unknowns: {début: 0..1000, milieu: 0..1000}
      given:
        - milieu = début - part_rat * début
        - restants = milieu - part_troll * milieu
      find: début

  - number: 235
    level: 2
    title: La cape trouée
    picture: 🏷️
    strand: fractions
    family: whole-from-the-rest
    ages: [12, 13]
    difficulty: 1
    topics: [percentages, money]
    let:
      parts: 4
      part: 12
      rabais: 100 / parts
      parts_payées: parts - 1
      payé: parts_payées * part
    vary:
      part: 6..18
    keep:
      - payé != rabais
    text: >
      Cette cape d'invisibilité a un trou ! La marchande baisse donc son prix de {rabais} %.
      Hugo la paie {payé} écus.

      Quel était le prix avant la réduction ?
    figure:
      kind: bar
      bars:
        - total: "? écus"
          parts:
            - {width: parts_payées, label: "{payé} écus", shaded: true, caption: prix payé}
            - {label: "{rabais} %", dashed: true, caption: réduction}
    answer: 48
    unit: écus
    reward: {intelligence: 1}
    hint: La réduction se calcule sur l'ancien prix. Combien de fois tient-elle dans le prix payé ?
    explanation: >
      Coupe l'ancien prix en {parts} parts de {rabais} % : Hugo en paie {parts_payées}.
      Une part vaut donc {payé} ÷ {parts_payées} = {part} écus, et l'ancien prix {answer} écus.
      On a bien {answer} - {part} = {payé}.
    proof:
      unknowns: {prix: positive}
      given:
        - prix - prix * rabais / 100 = payé
      find: prix
