# yaml-language-server: $schema=../../schemas/adventure.schema.json
# `dice` gives the number of dice from each willpower upwards (D1).
heroes:
  archer:
    name: Naïla
    title: l'archère
    picture: 🏹
    legend: Ses flèches à grelot ne piquent personne, mais quel tintamarre ! Au marché, elle a toujours le dernier mot.
    dice: {1: 2, 4: 3, 13: 4}
  juggler:
    name: Octave
    title: le jongleur
    picture: 🤹
    legend: Quand la chance lui tourne le dos, il la lance en l'air et la rattrape du bon côté.
    dice: {1: 1, 9: 2}
  warden:
    name: Bérénice
    title: la gardienne
    picture: ☂️
    legend: Sous son immense parapluie, il y a de la place pour tous ses amis. Même les ennuis glissent dessus.
    dice: {1: 1, 4: 2, 9: 3}
  carter:
    name: Timéo
    title: le charretier
    picture: 🐴
    legend: Sa charrette grince, penche et sent le foin. Mais il y reste toujours une place pour toi.
    dice: {1: 2, 9: 3, 13: 4}

allies:
  mirabelle:
    name: Capitaine Mirabelle
    picture: 💂‍♀️
    legend: Quand elle dit « Ça suffit ! », même l'écho se tait.
  castors:
    name: Brigade des Castors
    picture: 🦫
    legend: Ils marchent au pas et jouent du tambour avec la queue.

# By the number of heroes (D4).
by_heroes:
  2: {defence_slots: 3, potion_price: 3, potions: 2}
  3: {defence_slots: 2, potion_price: 3, potions: 3}
  4: {defence_slots: 2, potion_price: 4, potions: 3}

# The tokens, for each pupil of a team, that buy 1 willpower, 1 strength or 1 free step (D6).
rates: {intelligence: 1, strength: 2, agility: 1}

# Its faces, in opposite pairs (D5).
moon_die: [[4, 11], [5, 10], [7, 8]]
