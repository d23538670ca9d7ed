# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2245
    level: 2
    title: Une seule pesée
    picture: 🪙
    strand: logic
    family: odd-coin
    ages: [12, 13]
    difficulty: 1
    topics: [logic, mass]
    let:
      faux: 4
      vraie: 10
      fausse: 8
      écart: vraie - fausse
      normal: 45 * vraie
      manque: faux * écart
      lu: normal - manque
    vary: {faux: 2..9, vraie: [10, 20], fausse: vraie - 3..vraie - 2}
    keep:
      - faux != écart
    text: >
      Un écu pèse {vraie} g, mais un de ces sacs ne contient que des faux, de {fausse} g. On prend dans chaque sac autant
      d'écus que son numéro : ensemble, ils pèsent {lu} g.

      Quel sac contient les faux ?
    figure: {kind: grid, cells: "💰 💰 💰 💰 💰 💰 💰 💰 💰 | 1 2 3 4 5 6 7 8 9"}
    answer: 4
    reward: {intelligence: 1}
    hint: Combien pèseraient ces écus s'ils étaient tous vrais ?
    explanation: >
      Les 45 écus devraient peser {normal} g : il manque {manque} g. Chaque faux fait perdre {écart} g, donc il y en a
      {answer}. Ils viennent du sac {answer}.
    proof:
      unknowns: {sac: 1..9}
      given:
        - >-
          1 * if(sac = 1, fausse, vraie) + 2 * if(sac = 2, fausse, vraie) + 3 * if(sac = 3, fausse, vraie) + 4 *
          if(sac = 4, fausse, vraie) + 5 * if(sac = 5, fausse, vraie) + 6 * if(sac = 6, fausse, vraie) + 7 *
          if(sac = 7, fausse, vraie) + 8 * if(sac = 8, fausse, vraie) + 9 * if(sac = 9, fausse, vraie) = lu
      firm: [sac]
      find: sac
