map:
  name: L'Île <aux> Crabes & Cie
  wells: [2]
  merchants: [2]
  spaces:
    0: {name: Le Phare, adjacent: [1, 2, 3], x: 0, y: 0}
    1: {name: Plage des Coquillages qui Chantent, adjacent: [0, 2, 4], arrow: 0, x: -3, y: -2, picture: 🐚}
    2: {name: Port, adjacent: [0, 1], arrow: 0, x: 3, y: -2, picture: ⛵}
    3: {name: Dune <b>, adjacent: [0, 5], arrow: 0, x: 0.5, y: 3}
    4: {name: Épave, adjacent: [1], arrow: 1, x: -3, y: -6, picture: ⚓}
    5: {name: Récif, adjacent: [3], arrow: 3, x: 2, y: 8, picture: 🦀}
  river: [[-4, 6.5], [1, 5.5], [4, 4.5]]
creatures:
  crabe: {name: Pince-Mollet, picture: 🦀, strength: 2, willpower: 4, dice: 2, reward: 3}
quest:
  number: 7
  title: Marée basse
  days: 5
  steps: 12
  events: [V1]
  wells: all
  merchants: all
  defence_slots: {2: 5, 3: 4, 4: 1}
  setup:
    - {put: crabe, at: [4, 5]}
    - {put: crabe, at: 1, heroes: [4]}
    - {put: villager, at: [2, 3]}
    - {give: shield}
  hidden:
    at: [4]
    items: [flask]
  objectives:
    - {drive_off: 1}
  story:
    1: {title: La mer s'en va, text: Des pinces claquent sur le sable.}
