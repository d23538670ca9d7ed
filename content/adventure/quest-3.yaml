# yaml-language-server: $schema=../../schemas/adventure.schema.json
# It adds fog, the potion seller, herbs, gems, rune stones, rubble, allies and story items.
quest:
  number: 3
  title: La Mèche de Rechange
  picture: 🕯️
  days: 4
  steps: 9
  events: all
  wells: all
  merchants: all

  setup:
    - {put: chapardin, at: [6, 8]}
    - {put: filevent, at: 12}
    - {put: bourbouille, at: 15}
    - {put: villager, at: 11}
    - {put: mirabelle, at: 0}
    - {put: wick, at: 21}
    - {put: powder, at: 16}
    - {coins: 2}
    - {give: powder, heroes: 2}  # a pot stands in for each missing hero
    - {put: powder, at: 0, heroes: 3}

  fog:
    at: [3, 5, 7, 9, 10, 12, 13, 16, 17, 18]
    tokens: {seller: 1, coins: 2, berries: 2, nettles: 1, flask: 1, ambush: 1, nothing: 2}

  hidden:
    at: [4, 8, 11, 14, 15, 17, 20]
    items: [stone amber, stone white, stone violet, herb 2, herb 5, gem 3, gem 5]

  rubble:
    19: [4, 6, 9]

  objectives:
    - {carry: wick, to: 0}
    - {drive_off: 1, creature: ronflemont}

  story:
    1:
      title: La lanterne tousse
      picture: 🕯️
      text: >
        La grande lanterne tousse, crachote et pâlit : sa mèche est presque usée, et la brume envahit la vallée.
        La mèche de rechange est rangée très loin, derrière un éboulement. « Rapportez-la vite, dit Capitaine Mirabelle.
        Et marchez sans bruit : une des collines a bougé cette nuit. »
    3:
      title: La colline se lève
      picture: ⛰️
      text: >
        Le sol tremble. Les sapins penchent. Une colline s'étire, les yeux fermés, et s'avance en ronflant
        vers le château. Personne ne l'arrêtera tout seul ! Rassemblez vos amis.
        Et gardez-lui votre poudre : on raconte qu'elle a le nez très chatouilleux…
      effects:
        - {put: ronflemont, at: 17}
    5:
      title: Tambours sur la rivière
      picture: 🥁
      text: >
        Plaf, plaf, rataplaf ! Un radeau descend la Chantonne. « Ces ronflements ont démoli notre barrage !
        crient les castors. Nous venons vous aider ! » Hélas, un passager clandestin saute à terre lui aussi.
      effects:
        - {put: castors, at: 9}
        - {put: chapardin, at: 10}

  victory: >
    La mèche neuve s'enflamme, et la brume fond comme du sucre. Au loin, le Ronflemont se recouche en souriant :
    d'ici, la lanterne lui fait une parfaite veilleuse. Val-Lanterne n'oubliera jamais vos noms !
  defeat: >
    Pfuit ! Le château est plongé dans le noir. Alors toutes les lucioles de la vallée viennent se poser sur la tour.
    Elles tiendront bien quelques nuits : reprenez votre souffle, et repartez chercher cette mèche !
