# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3211
    level: 3
    title: Les tas du dragon
    picture: 🐲
    strand: counting
    family: merging-piles
    ages: [14, 16]
    difficulty: 3
    topics: [counting, algebra]
    let: {n: 10, autres: n - 1}
    vary: {n: 6..12}
    text: >
      Un dragon a un tas de {n} rubis. À chaque coup, il coupe un tas en deux, et marque des points : le produit des
      nombres de rubis des deux nouveaux tas. Il s'arrête quand tous les rubis sont séparés.

      Quel est le plus grand total de points possible ?
    answer: 45
    unit: points
    reward: {intelligence: 1, agility: 3}
    hint: Imagine un fil entre chaque paire de rubis. Combien de fils un coup tranche-t-il ?
    explanation: >
      Le produit compte les paires de rubis que le coup sépare. Chaque paire est séparée une fois, quoi que fasse le
      dragon. Le total vaut donc toujours {n} × {autres} ÷ 2 = {answer}.
    proof:
      start:
        points: 0
        tas1: 0
        tas2: 0
        tas3: 0
        tas4: 0
        tas5: 0
        tas6: (n = 6)
        tas7: (n = 7)
        tas8: (n = 8)
        tas9: (n = 9)
        tas10: (n = 10)
        tas11: (n = 11)
        tas12: (n = 12)
      moves:
        - if: tas2 > 0
          set: {points: points + 1 * 1, tas2: tas2 - 1, tas1: tas1 + 2}
        - if: tas3 > 0
          set: {points: points + 1 * 2, tas3: tas3 - 1, tas1: tas1 + 1, tas2: tas2 + 1}
        - if: tas4 > 0
          set: {points: points + 1 * 3, tas4: tas4 - 1, tas1: tas1 + 1, tas3: tas3 + 1}
        - if: tas4 > 0
          set: {points: points + 2 * 2, tas4: tas4 - 1, tas2: tas2 + 2}
        - if: tas5 > 0
          set: {points: points + 1 * 4, tas5: tas5 - 1, tas1: tas1 + 1, tas4: tas4 + 1}
        - if: tas5 > 0
          set: {points: points + 2 * 3, tas5: tas5 - 1, tas2: tas2 + 1, tas3: tas3 + 1}
        - if: tas6 > 0
          set: {points: points + 1 * 5, tas6: tas6 - 1, tas1: tas1 + 1, tas5: tas5 + 1}
        - if: tas6 > 0
          set: {points: points + 2 * 4, tas6: tas6 - 1, tas2: tas2 + 1, tas4: tas4 + 1}
        - if: tas6 > 0
          set: {points: points + 3 * 3, tas6: tas6 - 1, tas3: tas3 + 2}
        - if: tas7 > 0
          set: {points: points + 1 * 6, tas7: tas7 - 1, tas1: tas1 + 1, tas6: tas6 + 1}
        - if: tas7 > 0
          set: {points: points + 2 * 5, tas7: tas7 - 1, tas2: tas2 + 1, tas5: tas5 + 1}
        - if: tas7 > 0
          set: {points: points + 3 * 4, tas7: tas7 - 1, tas3: tas3 + 1, tas4: tas4 + 1}
        - if: tas8 > 0
          set: {points: points + 1 * 7, tas8: tas8 - 1, tas1: tas1 + 1, tas7: tas7 + 1}
        - if: tas8 > 0
          set: {points: points + 2 * 6, tas8: tas8 - 1, tas2: tas2 + 1, tas6: tas6 + 1}
        - if: tas8 > 0
          set: {points: points + 3 * 5, tas8: tas8 - 1, tas3: tas3 + 1, tas5: tas5 + 1}
        - if: tas8 > 0
          set: {points: points + 4 * 4, tas8: tas8 - 1, tas4: tas4 + 2}
        - if: tas9 > 0
          set: {points: points + 1 * 8, tas9: tas9 - 1, tas1: tas1 + 1, tas8: tas8 + 1}
        - if: tas9 > 0
          set: {points: points + 2 * 7, tas9: tas9 - 1, tas2: tas2 + 1, tas7: tas7 + 1}
        - if: tas9 > 0
          set: {points: points + 3 * 6, tas9: tas9 - 1, tas3: tas3 + 1, tas6: tas6 + 1}
        - if: tas9 > 0
          set: {points: points + 4 * 5, tas9: tas9 - 1, tas4: tas4 + 1, tas5: tas5 + 1}
        - if: tas10 > 0
          set: {points: points + 1 * 9, tas10: tas10 - 1, tas1: tas1 + 1, tas9: tas9 + 1}
        - if: tas10 > 0
          set: {points: points + 2 * 8, tas10: tas10 - 1, tas2: tas2 + 1, tas8: tas8 + 1}
        - if: tas10 > 0
          set: {points: points + 3 * 7, tas10: tas10 - 1, tas3: tas3 + 1, tas7: tas7 + 1}
        - if: tas10 > 0
          set: {points: points + 4 * 6, tas10: tas10 - 1, tas4: tas4 + 1, tas6: tas6 + 1}
        - if: tas10 > 0
          set: {points: points + 5 * 5, tas10: tas10 - 1, tas5: tas5 + 2}
        - if: tas11 > 0
          set: {points: points + 1 * 10, tas11: tas11 - 1, tas1: tas1 + 1, tas10: tas10 + 1}
        - if: tas11 > 0
          set: {points: points + 2 * 9, tas11: tas11 - 1, tas2: tas2 + 1, tas9: tas9 + 1}
        - if: tas11 > 0
          set: {points: points + 3 * 8, tas11: tas11 - 1, tas3: tas3 + 1, tas8: tas8 + 1}
        - if: tas11 > 0
          set: {points: points + 4 * 7, tas11: tas11 - 1, tas4: tas4 + 1, tas7: tas7 + 1}
        - if: tas11 > 0
          set: {points: points + 5 * 6, tas11: tas11 - 1, tas5: tas5 + 1, tas6: tas6 + 1}
        - if: tas12 > 0
          set: {points: points + 1 * 11, tas12: tas12 - 1, tas1: tas1 + 1, tas11: tas11 + 1}
        - if: tas12 > 0
          set: {points: points + 2 * 10, tas12: tas12 - 1, tas2: tas2 + 1, tas10: tas10 + 1}
        - if: tas12 > 0
          set: {points: points + 3 * 9, tas12: tas12 - 1, tas3: tas3 + 1, tas9: tas9 + 1}
        - if: tas12 > 0
          set: {points: points + 4 * 8, tas12: tas12 - 1, tas4: tas4 + 1, tas8: tas8 + 1}
        - if: tas12 > 0
          set: {points: points + 5 * 7, tas12: tas12 - 1, tas5: tas5 + 1, tas7: tas7 + 1}
        - if: tas12 > 0
          set: {points: points + 6 * 6, tas12: tas12 - 1, tas6: tas6 + 2}
      firm: [tas1, tas2, tas3, tas4, tas5, tas6, tas7, tas8, tas9, tas10, tas11, tas12]
      until: tas1 = n
      maximum: points
