# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2415
    level: 2
    title: La fanfare des gnomes
    picture: 🎺
    strand: fractions
    family: exact-percent
    ages: [12, 13]
    difficulty: 2
    topics: [percentages, fractions, multiples]
    let: {p: 35, f: 1/3, d: "100 / gcd(p, 100)", simple: p / 100, k: 1 / f, n: "lcm(d, k)", borne: "if(n < 50, 50, 100)"}
    vary: {p: [10, 15, 30, 35, 45, 55, 70, 12, 24, 36, 40, 60], f: [1/3, 1/6, 1/7, 1/8, 1/9]}
    keep: [n < borne, 2 * n >= borne, n != p]
    text: >
      Une fanfare compte moins de {borne} gnomes. Exactement {p} % des gnomes portent un chapeau,
      et exactement {f:fraction} des gnomes portent des lunettes.

      Combien de gnomes compte la fanfare ?
    answer: 60
    unit: gnomes
    reward: {strength: 1, agility: 1}
    hint: On ne coupe pas un gnome en morceaux ! Écris le pourcentage en fraction simplifiée.
    explanation: >
      {p} % = {simple:fraction} : pour que cela tombe juste, le nombre de gnomes est un multiple de {d}.
      C'est aussi un multiple de {k}. En dessous de {borne}, seul {answer} convient.
    proof:
      unknowns: {gnomes: 1..borne - 1, chapeaux: 0..borne, lunettes: 0..borne}
      given: [chapeaux = p / 100 * gnomes, lunettes = f * gnomes]
      find: gnomes
