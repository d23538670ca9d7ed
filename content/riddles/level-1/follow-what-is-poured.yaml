# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1527
    level: 1
    title: Le jus trop sucré
    picture: 🧃
    strand: fractions
    family: follow-what-is-poured
    ages: [10, 11]
    difficulty: 2
    topics: [fractions, mass]
    let: {bol: 240, f: 1/3, g: 1/4, un: bol * f, deux: bol * g}
    vary: {bol: [120, 180, 200, 240, 300, 360, 400], f: [1/2, 1/3, 1/4], g: [1/3, 1/4, 1/5]}
    keep: [un mod 5 = 0, deux mod 5 = 0, f != g]
    text: >
      Un verre plein contient {bol} mL de jus. Lina en boit {f:fraction} et complète avec de l'eau.
      Elle boit {g:fraction} du mélange, complète encore, puis boit tout.

      Quelle quantité d'eau a-t-elle bue ?
    answer: 140
    unit: mL
    reward: {strength: 2, agility: 1}
    hint: Ne cherche pas ce que contient chaque gorgée. Regarde plutôt ce que Lina verse dans le verre.
    explanation: >
      À la fin, le verre est vide : Lina a bu toute l'eau qu'elle a versée.
      Elle en a versé {un} mL, puis {deux} mL : {un} + {deux} = {answer} mL.
    proof:
      start: {étape: 0, jus: bol, eau: 0, bue: 0}
      moves:
        - {if: étape = 0, set: {étape: 1, jus: jus - f * jus, eau: eau - f * eau, bue: bue + f * eau}}
        - {if: étape = 1 or étape = 3, set: {étape: étape + 1, eau: bol - jus}}
        - {if: étape = 2, set: {étape: 3, jus: jus - g * jus, eau: eau - g * eau, bue: bue + g * eau}}
        - {if: étape = 4, set: {étape: 5, jus: 0, eau: 0, bue: bue + eau}}
      until: étape = 5
      find: bue
