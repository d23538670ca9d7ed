# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 314
    level: 3
    title: Le banquet des gnomes
    picture: 🍽️
    strand: logic
    family: knights-and-knaves
    ages: [14, 16]
    difficulty: 2
    topics: [logic]
    let: {groupes: 7, n: 3 * groupes}
    vary: {groupes: 5..14}
    text: >
      {n} gnomes sont assis autour d'une table ronde. Les sincères disent toujours vrai, les autres mentent toujours. Au moins un est sincère.
      Chacun déclare : « Exactement un de mes deux voisins est un menteur. »

      Combien de gnomes sont sincères ?
    answer: 14
    unit: gnomes
    reward: {intelligence: 1, strength: 1}
    hint: Pars d'un gnome sincère et avance de voisin en voisin.
    explanation: >
      Un gnome sincère a un voisin sincère et un voisin menteur.
      Pour que ce menteur mente, son autre voisin doit être sincère lui aussi.
      Le motif sincère, sincère, menteur se répète donc {groupes} fois : {answer} gnomes sont sincères.
    proof:
      # 1 is truthful. Seat two gnomes, go round the table, and come back to those two.
      start: {vus: -1, premier: 0, second: 0, avant: 0, lui: 0, sincères: 0}
      moves:
        - {if: vus = -1, set: {vus: 0}}
        - {if: vus = -1, set: {vus: 0, premier: 1, avant: 1}}
        - {if: vus = -1, set: {vus: 0, second: 1, lui: 1}}
        - {if: vus = -1, set: {vus: 0, premier: 1, avant: 1, second: 1, lui: 1}}
        - {if: 0 <= vus < n and lui = (avant != 0), set: {vus: vus + 1, avant: lui, lui: 0, sincères: sincères + lui}}
        - {if: 0 <= vus < n and lui = (avant != 1), set: {vus: vus + 1, avant: lui, lui: 1, sincères: sincères + lui}}
      until: vus = n and avant = premier and lui = second and sincères > 0
      find: sincères

  - number: 323
    level: 3
    title: Le sondage de l'île
    picture: 🏝️
    strand: logic
    family: knights-and-knaves
    ages: [14, 16]
    difficulty: 3
    topics: [logic]
    let: {n: 40, faux: 17, a: 24, b: 19, oui: n + faux, c: oui - a - b}
    vary: {n: 30..60 step 10, faux: 7..26, a: 15..32, b: 12..28}
    keep: [2 * faux != n, 8 <= c < n, a < n, b < n, "distinct(a, b, c, faux)"]
    text: >
      Chacun des {n} pirates d'une île dit toujours vrai ou ment toujours. Chacun a un seul animal : chat, singe ou rat.
      On demande à tous : « As-tu un chat ? », « un singe ? », « un rat ? »
      On compte {a} oui, puis {b}, puis {c}.

      Combien y a-t-il de menteurs ?
    answer: 17
    unit: menteurs
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: Combien de fois un pirate sincère répond-il oui ? Et un menteur ?
    explanation: >
      Un pirate sincère dit oui une fois. Un menteur dit oui deux fois, pour les animaux qu'il n'a pas.
      On compte {oui} oui pour {n} pirates : chaque oui en trop vient d'un menteur. Ils sont {oui} - {n} = {answer}.
    proof:
      # The truthful (s) and the liars (m) who own each animal.
      unknowns: {s1: real, s2: real, s3: real, m1: real, m2: real, m3: real}
      given:
        - s1 >= 0 and s2 >= 0 and s3 >= 0 and m1 >= 0 and m2 >= 0 and m3 >= 0
        - s1 + s2 + s3 + m1 + m2 + m3 = n
        - s1 + m2 + m3 = a
        - s2 + m1 + m3 = b
        - s3 + m1 + m2 = c
      firm: [s1, s2, s3, m1, m2, m3]
      find: m1 + m2 + m3

  - number: 347
    level: 3
    title: Le conseil des statues
    picture: 🗿
    strand: logic
    family: knights-and-knaves
    ages: [14, 16]
    difficulty: 3
    topics: [logic]
    let:
      pas: 3
      vraies: 7
      reste: 1
      p2: 2 * pas
      p3: 3 * pas
      fausses: pas * vraies + reste
      n: vraies + fausses
      dernier: pas * vraies
      suivant: dernier + pas
    vary: {pas: 2..4, vraies: 5..12, reste: 1..pas - 1}
    keep: [n <= 50]
    text: >
      {n} statues parlent tour à tour. La première dit : « Au moins {pas} d'entre nous mentent. »
      La deuxième dit : « Au moins {p2} d'entre nous mentent. »
      La troisième dit « au moins {p3} », et ainsi de suite, de {pas} en {pas}.

      Combien de statues mentent ?
    answer: 22
    unit: statues
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Si une statue dit vrai, toutes celles d'avant aussi. Suppose que les cinq premières seulement disent vrai.
    explanation: >
      Les statues qui disent vrai sont les premières, et il y en a une pour chaque groupe complet de {pas} menteuses.
      Avec {answer} menteuses, « au moins {dernier} » est vrai et « au moins {suivant} » est faux : {vraies} statues disent vrai.
      On a bien {vraies} + {answer} = {n} ; tout autre nombre de menteuses change ce total.
    proof:
      # Statue k is right when k * pas <= menteuses.
      unknowns: {menteuses: 0..n}
      given:
        - n - menteuses = min(n, floor(menteuses / pas))
      find: menteuses
