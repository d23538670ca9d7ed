# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3232
    level: 3
    title: Le compteur à lampes
    picture: 💡
    strand: counting
    family: binary-cards
    ages: [14, 16]
    difficulty: 3
    topics: [powers, algorithms, counting]
    let: {n: 64, a: n / 2, b: n / 4}
    vary: {n: [16, 20, 24, 32, 36, 40, 48, 64]}
    text: >
      Ce compteur monte de 0 (tout éteint) à {n}. Chaque nombre est la somme des lampes allumées ; voici les premiers. Une
      lampe fait un clic quand elle s'allume ou s'éteint.

      Combien de clics en tout ?
    figure:
      kind: grid
      cells: ". . . . . . 💡 | . . . . . 💡 . | . . . . . 💡 💡 | . . . . 💡 . ."
      top: 64 32 16 8 4 2 1
      left: 1 2 3 4
      height: 30
    answer: 127
    unit: clics
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Compte lampe par lampe, plutôt que nombre par nombre.
    explanation: >
      La lampe de droite change à chaque nombre : {n} clics. Sa voisine change une fois sur deux : {a} clics ; la
      suivante, {b}. On continue avec les moitiés, arrondies vers le bas : {answer} clics en tout.
    proof:
      unknowns: {x: 1..n, lampe: 0..6}
      given:
        - floor(x / 2^lampe) mod 2 != floor((x - 1) / 2^lampe) mod 2
      firm: [x, lampe]
      count: [x, lampe]
