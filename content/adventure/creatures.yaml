# yaml-language-server: $schema=../../schemas/adventure.schema.json
# They march in this order (D2). With `moon`, their dice are moon dice.
creatures:
  chapardin:
    name: Chapardin
    picture: 🦝
    legend: Il chipe tout ce qui brille. Un soir, il a même essayé de voler la lune dans une flaque.
    strength: 1
    willpower: 3
    dice: 2
    reward: 2
  filevent:
    name: Filevent
    picture: 🌪️
    legend: Un coup de vent avec une queue. Il collectionne les chapeaux des autres.
    strength: 3
    willpower: 5
    dice: 1
    moon: true
    reward: 4
  bourbouille:
    name: Bourbouille
    picture: 🧌
    legend: Un tas de boue qui ronchonne. Ne lui parle jamais de prendre un bain.
    strength: 10
    willpower: 8
    dice: 2
    reward: 5
  # Its two elders give three heroes, and four, as hard a fight as it gives two.
  gros-bourbouille:
    name: Gros Bourbouille
    picture: 👹
    legend: Il a avalé toutes les flaques du chemin, et il a encore un petit creux.
    strength: 19
    willpower: 8
    dice: 2
    reward: 5
  bourbouille-geant:
    name: Bourbouille géant
    picture: 🗿
    legend: Quand il s'assoit, ça fait un étang. Trois familles de grenouilles habitent sur sa tête.
    strength: 27
    willpower: 9
    dice: 2
    reward: 5
  ronflemont:
    name: Ronflemont
    picture: ⛰️
    legend: Une colline qui marche en dormant. Sur son dos, les moutons ne se doutent de rien.
    strength: 37
    willpower: 10
    dice: 3
    moon: true
    reward: 8
