# yaml-language-server: $schema=../../schemas/adventure.schema.json
# It teaches moving, fighting and sunrise.
quest:
  number: 1
  title: La Première Ronde
  picture: 🏮
  days: 3
  steps: 7
  events: [V1, V2, V3, V4, V5]

  # With one more Chapardin, heroes who drove off every one would use up the story track, and lose a day.
  setup:
    - {put: chapardin, at: [7, 9]}

  objectives:
    - {drive_off: 1, creature: bourbouille, heroes: 2}
    - {drive_off: 1, creature: gros-bourbouille, heroes: 3}
    - {drive_off: 1, creature: bourbouille-geant, heroes: 4}

  story:
    1:
      title: Des yeux dans les haies
      picture: 👀
      text: >
        Tout en haut du château brille la grande lanterne, qui ramène les voyageurs à la maison.
        Mais les créatures des collines ont peur du noir, et elles la veulent comme veilleuse !
        Chassez vite les Chapardins : le bruit fera sortir leur chef, le Bourbouille, de sa cachette.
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
        grogne-t-elle. C'est le Bourbouille ! Rassemblez-vous, puis attaquez-le tous ensemble.
        Il est trop fort ? Les énigmes du matin vous donneront de la force.
      effects:
        - {put: bourbouille, at: 10, heroes: 2}
        - {put: gros-bourbouille, at: 10, heroes: 3}
        - {put: bourbouille-geant, at: 10, heroes: 4}

  victory: >
    Les créatures repartent en bâillant vers leurs collines, et la lanterne brille toujours.
    Capitaine Mirabelle vous serre la main : « Pour une première ronde, c'était rondement mené ! »
  defeat: >
    La lanterne s'éloigne en se dandinant dans la nuit. Heureusement, elle est bien trop lourde :
    on la retrouve au matin dans un champ de choux. Remettez-la en place, et tentez une nouvelle ronde !
