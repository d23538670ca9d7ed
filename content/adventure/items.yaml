# yaml-language-server: $schema=../../schemas/adventure.schema.json
# Merchants sell what has a `price`, and share one `stock` (D3). The potion's are in heroes.yaml.
items:
  strength:
    name: Point de force
    picture: 💪
    text: Gagne 1 point de force pour toute la quête.
    price: 8
  flask:
    name: Gourde
    picture: 🧉
    text: Chaque moitié te donne 1 pas gratuit. Tu peux boire les deux dans le même déplacement.
    price: 2
    stock: 3
  spyglass:
    name: Longue-vue
    picture: 🔭
    text: Retourne tout ce qui est face cachée sur les cases voisines, sans rien déclencher. Elle ne s'use pas.
    price: 2
    stock: 1
  helmet:
    name: Casque
    picture: ⛑️
    text: >
      Tu peux additionner tes dés qui montrent le même nombre. Jamais avec un arc ou une potion.
      L'archère et le jongleur ne s'en servent pas.
    price: 3
    stock: 2
  shield:
    name: Bouclier
    picture: 🛡️
    text: >
      Chaque moitié annule ta perte de volonté dans un assaut ou dans la brume,
      ou bien, pour tous, un événement marqué d'un bouclier.
    price: 3
    stock: 3
  bow:
    name: Arc
    picture: 🏹
    text: >
      Tu peux combattre depuis une case voisine. Lance tes dés un par un et arrête-toi quand tu veux :
      seul le dernier compte.
    price: 3
    stock: 1
  bird:
    name: Pigeon voyageur
    picture: 🕊️
    text: >
      Fais un échange avec un héros éloigné, sans grand objet et par un chemin sans rochers.
      Le pigeon est ensuite fatigué jusqu'à l'aube.
    price: 4
    stock: 1
  potion:
    name: Potion
    picture: 🧪
    text: Chaque moitié double le dé qui fait ton score. Une seule par assaut, sans casque ni plante.
  herb:
    name: Plante
    picture: 🌿
    text: >
      Elle sert une fois. Sa valeur devient, au choix : des pas gratuits pour un déplacement,
      de la force pour un assaut, ou de la volonté.
  gem:
    name: Joyau
    picture: 💎
    text: Il paie sa valeur en sous chez un marchand, qui ne rend pas la monnaie. L'herboriste n'en veut pas.
  stone:
    name: Galet gravé
    picture: 🪨
    text: Avec trois galets de trois couleurs, tu peux remplacer un de tes dés par le dé de lune, à chaque assaut.
  story:
    name: Objet de quête
    picture: 🎁
    text: Il se porte, se pose et s'échange comme un petit objet.

stones:
  amber: {name: Galet ambré, picture: 🔶}
  white: {name: Galet blanc, picture: ⚪}
  violet: {name: Galet violet, picture: 🟪}

# The rule of an item that `weakens` is added to its text.
story_items:
  wick:
    name: Mèche de rechange
    picture: 🧶
    text: Tressée en fil de luciole, elle peut brûler cent ans. Ne la perds pas en route !
  powder:
    name: Poudre à éternuer
    picture: 🤧
    text: Atchoum !
    weakens: 8
