# yaml-language-server: $schema=../../schemas/adventure.schema.json
# It teaches moving, fighting and sunrise.
quest:
  number: 1
  title: La Première Ronde
  picture: 🏮
  days: 3
  steps: 7
  defence_slots: {2: 1, 3: 1, 4: 1}
  events: [V1, V2, V3, V4, V5]

  setup:
    - {put: chapardin, at: [4, 7, 10]}
    - {give: powder, heroes: 2}  # a pot stands in for each missing hero
    - {put: powder, at: 0, heroes: 3}

  objectives:
    - {drive_off: 1, creature: bourbouille}

  story:
    1:
      title: Des yeux dans les haies
      picture: 👀
      text: >
        Tout en haut du château brille la grande lanterne, qui ramène les voyageurs à la maison.
        Mais les créatures des collines ont peur du noir, et elles la veulent comme veilleuse !
        Déjà, les cuillères disparaissent dans la vallée. Lacez vos bottes : votre première ronde commence.
    3:
      title: Un sac qui gigote
      picture: 🌾
      text: >
        Un sac de farine éternue, se lève et part en courant. Il a une queue rayée,
        et il laisse derrière lui de petites traces blanches… qui vont droit vers le château.
      effects:
        - {put: chapardin, at: 5}
    5:
      title: Splotch, splotch
      picture: 👣
      text: >
        Au bord de la Chantonne, une flaque ouvre un œil. « Pas moyen de dormir, avec tout ce tapage ! »
        grogne-t-elle. Elle se lève, dégouline un peu et se met en route. Tenez bon, la ronde est presque finie !
      effects:
        - {put: bourbouille, at: 10}

  victory: >
    Les créatures repartent en bâillant vers leurs collines, et la lanterne brille toujours.
    Capitaine Mirabelle vous serre la main : « Pour une première ronde, c'était rondement mené ! »
  defeat: >
    La lanterne s'éloigne en se dandinant dans la nuit. Heureusement, elle est bien trop lourde :
    on la retrouve au matin dans un champ de choux. Remettez-la en place, et tentez une nouvelle ronde !
