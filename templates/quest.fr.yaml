# Votre quête pour l'aventure. Les lignes qui commencent par # sont des commentaires.
# Vérifiez ce fichier avec `jeux check FICHIER`. Des robots l'essaient avec `jeux adventure simulate --quest FICHIER`.
# Décalez les lignes avec des espaces, et gardez les clés d'un bloc bien alignées.
quest:
  number: 4
  title: Le Gâteau du Maire
  picture: 🎂
  # Le marque-page avance d'une étape à chaque aube, et pour chaque créature repoussée.
  days: 3
  steps: 7
  # all (tous), ou une liste comme [V1, V2] ou [4, 11]. Retirez une ligne pour jouer sans.
  events: all
  wells: all
  merchants: all

  # La mise en place. `put` pose chapardin, filevent, bourbouille, ronflemont, villager (villageois), mirabelle,
  # castors, un objet (flask, shield, herb 3, gem 5…) ou une de vos inventions. `at` donne les cases.
  setup:
    - {put: chapardin, at: [5, 7, 9]}
    - {put: croquemiette, at: 13}
    # Cette ligne ne compte qu'à 3 ou 4 héros.
    - {put: bourbouille, at: 10, heroes: [3, 4]}
    - {put: gateau, at: 18}
    - {put: villager, at: 11}
    # Des sous pour chaque héros. Ou bien : {willpower: 2} (volonté), {give: flask} (une gourde).
    - {coins: 2}

  # La brume : un jeton par case, parmi seller, coins, berries, nettles, flask, ambush et nothing.
  fog:
    at: [6, 12, 15]
    tokens: {coins: 1, berries: 1, nettles: 1}

  # Il faut tous les réussir. Ou bien : {villagers: 1}, {drive_off: 3, at_the_end: true} (jugé à la fin).
  objectives:
    - {carry: gateau, to: 0}
    - {drive_off: 1, creature: croquemiette}

  # Une carte-récit pour l'étape 1, et une par étoile. Les objectifs et les effets sont rédigés pour vous.
  story:
    1:
      title: Plus de dessert !
      picture: 🎂
      # Après « > », le texte peut tenir sur plusieurs lignes et contenir tous les signes.
      text: >
        Le maire fête ses cent ans, et son gâteau a disparu ! Une traînée de miettes
        traverse la rivière. Au loin, quelqu'un se lèche les babines…
    3:
      title: Quel parfum !
      picture: 👃
      text: L'odeur du chocolat flotte sur toute la vallée. Elle réveille les gourmands, et vous donne du courage.
      effects:
        - {put: chapardin, at: 12}
        - {willpower: 1}

  victory: Le maire souffle ses bougies, et la première part est pour vous !
  defeat: Il ne reste que la cerise. Par chance, la boulangère a déjà rallumé son four.

# Vos créatures et vos objets de quête. On ajoute de même `allies`, `events`, `fog` et `map`.
creatures:
  croquemiette:
    name: Croquemiette
    picture: 🐗
    legend: Il ne mange jamais entre les repas, car son repas ne finit jamais.
    strength: 12
    willpower: 6
    dice: 2
    reward: 4

story_items:
  gateau:
    name: Gâteau du maire
    picture: 🎂
    text: Porte-le bien à plat, et ne lèche pas le glaçage.
