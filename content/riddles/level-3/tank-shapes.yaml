# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3228
    level: 3
    title: Le verre de l'elfe
    picture: 🧝
    strand: geometry
    family: tank-shapes
    ages: [14, 16]
    difficulty: 1
    topics: [solids, powers]
    let: {v: 15, plein: 8 * v}
    vary: {v: 10..45 step 5}
    text: >
      On verse {v} mL de nectar dans ce verre en forme de cône. Le nectar monte à la moitié de la hauteur du cône.

      Combien faut-il ajouter de nectar pour le remplir ?
    figure:
      kind: drawing
      height: 26
      points: {S: [0, 0], A: [-4, 7], B: [4, 7], C: [-2, 3.5], D: [2, 3.5], E: [0, -2.5], F: [-2, -2.5], G: [2, -2.5]}
      polygons: [S A B, {points: S C D, shaded: true}]
      segments: [S E, F G]
      description: Un verre conique, pointe en bas, rempli à mi-hauteur.
    answer: 105
    unit: mL
    reward: {intelligence: 1, agility: 1}
    hint: Le nectar forme un petit cône. Par combien chacune de ses dimensions est-elle multipliée ?
    explanation: >
      Le verre plein est deux fois plus grand dans les trois dimensions. Son volume est multiplié par 2³ = 8, et vaut
      {plein} mL. Il faut ajouter {plein} − {v} = {answer} mL.
    proof:
      # The glass is 2 high, and the nectar's surface has the area base.
      unknowns: {base: positive}
      given: [base * 1 / 3 = v]
      find: base * 2^2 * 2 / 3 - v
