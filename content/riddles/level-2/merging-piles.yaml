# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2209
    level: 2
    title: Le grand mélange
    picture: 🌙
    strand: logic
    family: merging-piles
    ages: [12, 13]
    difficulty: 1
    topics: [logic]
    let: {moins: 3, blanches: 8}
    vary: {moins: 2..9, blanches: 6..15}
    keep:
      - moins != blanches
    text: >
      Une boîte ne contient que des billes noires, et un sac que des blanches. Toute la nuit, un lutin fait passer des
      billes de l'un à l'autre, dans les deux sens. Au matin, la boîte a {moins} billes de moins qu'avant, et elle
      contient {blanches} blanches.

      Combien de billes noires sont dans le sac ?
    answer: 11
    unit: billes
    reward: {strength: 1, agility: 1}
    hint: Oublie les allers et retours. Combien de billes noires manquent dans la boîte ?
    explanation: >
      Dans la boîte, {blanches} noires ont été remplacées par des blanches, et {moins} autres n'ont pas été remplacées.
      Toutes sont dans le sac : {blanches} + {moins} = {answer}.
    proof:
      unknowns: {noires: positive, dans_boîte: positive, dans_sac: positive}
      given:
        - dans_boîte + dans_sac = noires
        - dans_boîte + blanches = noires - moins
      find: dans_sac
