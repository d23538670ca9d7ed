# yaml-language-server: $schema=../../schemas/adventure.schema.json
# A card's effects are put in words from the data, so its text repeats none of them.
# Half a shield cancels an event that has `shield` (D8).
events:
  V1:
    title: Pain chaud
    picture: 🥖
    text: La boulangère s'est levée avant le coq. Toute la vallée sent la croûte dorée.
    effects: [{willpower: 1}]
  V2:
    title: Nuit tranquille
    picture: 🌙
    text: Pas un bruit. Même le hibou a dormi, et il en est tout gêné.
  V3:
    title: Mots gentils
    picture: 💌
    text: Quelqu'un a glissé un billet sous l'oreiller. Il dit « On compte sur toi ! »
    effects: [{who: lowest-willpower, willpower: 3}]
  V4:
    title: Bruine glacée
    picture: 🌧️
    text: Une petite pluie têtue se faufile dans les cols et jusqu'au fond des bottes.
    shield: true
    effects: [{willpower: -1}]
  V5:
    title: Ronflements lointains
    picture: 💤
    text: Les collines ont ronflé toute la nuit. Les plus en forme n'ont pas fermé l'œil.
    shield: true
    effects: [{least_willpower: 10, willpower: -3}]
  V6:
    title: Poche trouée
    picture: 👖
    text: Cling, cling, cling… Quelle jolie musique ! Mais d'où vient-elle ?
    shield: true
    effects: [{coins: -1}]
  V7:
    title: Collecte au village
    picture: 🎩
    text: Un chapeau passe de porte en porte. Il revient bien plus lourd qu'au départ.
    effects: [{who: fewest-coins, coins: 2}]
  V8:
    title: Lits douillets
    picture: 🛏️
    text: Au château, les oreillers sont si moelleux qu'on y perd ses oreilles.
    effects: [{who: on-castle, willpower: 2}]
  V9:
    title: Roseaux qui bruissent
    picture: 🌾
    text: Il n'y a pas de vent, et pourtant les roseaux bougent. L'un d'eux a des moustaches.
    shield: true
    effects: [{put: chapardin, at: 12}]
  V10:
    title: Averse de grêle
    picture: 🌨️
    text: Ping ! Pong ! Aïe ! Le ciel a renversé son sac de billes.
    shield: true
    effects: [{who: off-castle, willpower: -2}]

# A fog token acts on the hero who finds it, and on its own space. Each quest chooses its mix (D7).
fog:
  seller:
    title: Papi Fenouil
    picture: 👴
    text: « Perdu, moi ? Pas du tout, c'est le chemin qui s'est trompé ! »
    effects: [{put: seller}]
  coins:
    title: Bourse oubliée
    picture: 👛
    text: Quelque chose tinte sous ta semelle.
    effects: [{coins: 2}]
  berries:
    title: Fraises des bois
    picture: 🍓
    text: Minuscules, mais quel régal !
    effects: [{willpower: 2}]
  nettles:
    title: Orties
    picture: 🌵
    text: Ça pique, ça gratte et ça repique.
    effects: [{willpower: -2}]
  flask:
    title: Cadeau du berger
    picture: 🧃
    text: Il l'a accroché à une branche, pour ceux qui passent.
    effects: [{give: flask}]
  ambush:
    title: Drôle de buisson
    picture: 👀
    text: Depuis quand les buissons ont-ils une queue rayée ?
    effects: [{put: chapardin}]
  nothing:
    title: Rien que la brume
    picture: 🌫️
    text: Cette ombre terrible ? C'était la tienne.
