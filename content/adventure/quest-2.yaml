# yaml-language-server: $schema=../../schemas/adventure.schema.json
# It adds items, merchants, villagers and wells.
quest:
  number: 2
  title: La Foire aux Lampions
  picture: 🎪
  days: 3
  steps: 7
  events: all
  wells: all
  merchants: all

  setup:
    - {put: chapardin, at: [5, 7, 10]}
    - {put: bourbouille, at: 9}
    - {put: bourbouille, at: 13, heroes: 2}
    - {put: gros-bourbouille, at: 13, heroes: 3}
    - {put: bourbouille-geant, at: 13, heroes: 4}
    - {put: villager, at: [8, 11, 14]}
    - {coins: 3, heroes: 2}
    - {coins: 2, heroes: [3, 4]}
    - {give: shield, heroes: 2}

  objectives:
    - {villagers: 2}
    - {drive_off: 1, creature: bourbouille, at_the_end: true, heroes: 2}
    - {drive_off: 1, creature: gros-bourbouille, at_the_end: true, heroes: 3}
    - {drive_off: 1, creature: bourbouille-geant, at_the_end: true, heroes: 4}

  story:
    1:
      title: Pas de fête sans invités
      picture: 🎪
      text: >
        C'est bientôt la Foire aux Lampions ! Mais des Bourbouilles grognent sur les chemins, et les villageois
        n'osent plus sortir. Allez les chercher : au château, ils vous aideront. Et choisissez bien vos combats :
        chaque victoire fait avancer le marque-page !
    3:
      title: Tenez vos chapeaux !
      picture: 👒
      text: >
        Les guirlandes s'envolent, les nappes aussi, et la perruque du maire traverse la rivière toute seule.
        Quelque chose siffle et tourbillonne. Ce n'est pas le vent : le vent, lui, ne ricane pas.
      effects:
        - {put: filevent, at: 12}
    5:
      title: Le lampion à pattes
      picture: 🏮
      text: >
        La fanfare accorde ses trompettes quand un lampion se décroche et s'enfuit à petits pas.
        Celui qui se cache dessous vient d'apercevoir une lumière bien plus grosse, tout en haut du château…
      effects:
        - {put: chapardin, at: 6}

  victory: >
    Les lampions s'allument, la fanfare éclate et tout le monde danse dans la cour du château.
    On vous a gardé la plus grosse part de tarte. Il n'y a presque pas de boue dessus !
  defeat: >
    Les lampions sont éteints, et les créatures ont mangé toutes les tartes.
    « La foire est remise à la semaine prochaine ! » annonce le maire. Cette fois, vous aurez un plan.
