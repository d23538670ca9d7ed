# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2202
    level: 2
    title: Le lézard et le serpent
    picture: 🦎
    strand: arithmetic
    family: whole-and-part
    ages: [12, 14]
    difficulty: 3
    topics: [decimals]
    let: {e: 7, d: 3, s: e + d / 10, f: d / 20, g: f + 0.5, grand: e + f, double: 2 * g}
    vary: {e: 4..12, d: 1..9}
    text: >
      Le lézard choisit un nombre positif et lui ajoute sa propre partie décimale : il trouve {s}. Le serpent fait de même
      avec un nombre positif plus petit, et il trouve aussi {s} !

      Quel nombre le serpent a-t-il choisi ?
    answer: 6.65
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      La partie décimale est comptée deux fois. Son double peut-il dépasser une unité ?
    explanation: >
      La partie décimale compte deux fois. Sans retenue, elle vaut {f} : le lézard a choisi {grand}. Avec une retenue, son
      double est {double} : le serpent a choisi {answer}, et {answer} + {g} = {s}.
    proof:
      unknowns: {entier: 0..99, partie: real}
      given:
        - 0 <= partie < 1
        - (entier + partie) + partie = s
      minimum: entier + partie
