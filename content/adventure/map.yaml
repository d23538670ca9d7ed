# yaml-language-server: $schema=../../schemas/adventure.schema.json
# Space 0 is the castle. Each other space has an arrow, which creatures follow.
# x, y, the pictures and the river only serve the drawing.
map:
  name: Val-Lanterne
  wells: [4, 11, 14]
  merchants: [2, 15]
  river: [[268, 0], [262, 60], [273, 133], [307, 201], [297, 246], [272, 284], [274, 324]]
  spaces:
    0: {name: Château de la Lanterne, adjacent: [1, 2, 3], x: 46, y: 180, picture: 🏰}
    1: {name: Porte des Tilleuls, adjacent: [0, 2, 4, 5], arrow: 0, x: 119, y: 124, picture: 🌳}
    2: {name: Place aux Lampions, adjacent: [0, 1, 3, 5, 6], arrow: 0, x: 124, y: 197, picture: 🏮}
    3: {name: Jardin des Abeilles, adjacent: [0, 2, 6, 7], arrow: 0, x: 66, y: 266, picture: 🐝}
    4: {name: Verger Penché, adjacent: [1, 5, 8], arrow: 1, x: 120, y: 35, picture: 🍎}
    5: {name: Moulin Bleu, adjacent: [1, 2, 4, 6, 9], arrow: 1, x: 177, y: 84, picture: 🌾}
    6: {name: Lavoir, adjacent: [2, 3, 5, 7, 10], arrow: 2, x: 189, y: 228, picture: 🧺}
    7: {name: Pré aux Oies, adjacent: [3, 6, 11], arrow: 3, x: 142, y: 290, picture: 🪿}
    8: {name: Hameau des Tuiles, adjacent: [4, 9], arrow: 4, x: 223, y: 35, picture: 🏘️}
    9: {name: Vieux Quai, adjacent: [5, 8, 10, 12], arrow: 5, x: 223, y: 150, picture: ⚓}
    10: {name: Saulaie, adjacent: [6, 9, 11, 13], arrow: 6, x: 264, y: 216, picture: 🍃}
    11: {name: Bergerie, adjacent: [7, 10], arrow: 7, x: 223, y: 290, picture: 🐑}
    12: {name: Roselière, adjacent: [9, 13, 14], arrow: 9, x: 322, y: 116, picture: 🦆}
    13: {name: Carrefour du Hibou, adjacent: [10, 12, 15, 16], arrow: 10, x: 350, y: 186, picture: 🦉}
    14: {name: Clairière aux Lucioles, adjacent: [12, 15, 17], arrow: 12, x: 304, y: 44, picture: ✨}
    15: {name: Champ de Foire, adjacent: [13, 14, 16, 18], arrow: 13, x: 427, y: 174, picture: 🎪}
    16: {name: Champignonnière, adjacent: [13, 15, 19], arrow: 13, x: 318, y: 290, picture: 🍄}
    17: {name: Sapinière, adjacent: [14, 18, 20], arrow: 14, x: 375, y: 35, picture: 🌲}
    18: {name: Mare aux Bulles, adjacent: [15, 17, 20], arrow: 15, x: 422, y: 101, picture: 🫧}
    19: {name: Passage Étroit, adjacent: [16, 21], arrow: 16, x: 393, y: 290, picture: 🐐}
    20: {name: Lande des Girouettes, adjacent: [17, 18], arrow: 17, x: 448, y: 35, picture: 🐓}
    21: {name: Grotte de l'Écho, adjacent: [19], arrow: 19, x: 448, y: 236, picture: 🦇}
