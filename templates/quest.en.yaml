# Your quest for the adventure. Lines that start with # are comments.
# Check this file with `jeux check FILE`, and let bots try it with `jeux adventure simulate --quest FILE`.
# Indent with spaces, and keep the keys of a block in line.
quest:
  number: 4
  title: Le Gâteau du Maire
  picture: 🎂
  # The story marker moves one step at each sunrise, and for each creature driven off.
  days: 3
  steps: 7
  # all, or a list such as [V1, V2] or [4, 11]. Remove a line to play without.
  events: all
  wells: all
  merchants: all

  # The set-up. `put` takes chapardin, filevent, bourbouille, ronflemont, villager, mirabelle, castors,
  # an item (flask, shield, herb 3, gem 5…) or something of your own. `at` gives the spaces.
  setup:
    - {put: chapardin, at: [5, 7, 9]}
    - {put: croquemiette, at: 13}
    # This line only counts with 3 or 4 heroes.
    - {put: bourbouille, at: 10, heroes: [3, 4]}
    - {put: gateau, at: 18}
    - {put: villager, at: 11}
    # For each hero. Also: {willpower: 2} or {give: flask}.
    - {coins: 2}

  # One token for each space, among seller, coins, berries, nettles, flask, ambush and nothing.
  fog:
    at: [6, 12, 15]
    tokens: {coins: 1, berries: 1, nettles: 1}

  # All must be met. Also: {villagers: 1} or {drive_off: 3, at_the_end: true}.
  objectives:
    - {carry: gateau, to: 0}
    - {drive_off: 1, creature: croquemiette}

  # A card for step 1, and one for each star. Objectives and effects are put in words for you.
  story:
    1:
      title: Plus de dessert !
      picture: 🎂
      # After “>”, the text may run over several lines and hold any sign.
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

# Your own creatures and story items. `allies`, `events`, `fog` and `map` can be added in the same way.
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
