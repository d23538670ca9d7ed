# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 107
    level: 1
    title: La brique effacée
    picture: 🧱
    strand: arithmetic
    family: number-pyramid
    ages: [8, 9]
    difficulty: 1
    topics: [addition]
    let: {a: 6, b: 3, c: 5, gauche: a + b, droite: b + c, sommet: gauche + droite}
    vary: {a: 2..9, b: 2..6, c: 2..7}
    keep: ["distinct(a, b, c)"]
    text: >
      Chaque brique est la somme des deux briques juste en dessous. Quel nombre va en bas, à gauche ?
    figure:
      kind: pyramid
      rows: |
        {sommet}
        . .
        ? {b} {c}
    answer: 6
    reward: {strength: 1}
    hint: Quelle brique vide peux-tu remplir tout de suite ?
    explanation: >
      Au milieu, la brique de droite vaut {b} + {c} = {droite}. Celle de gauche vaut {sommet} - {droite} = {gauche}.
      Le nombre caché est {gauche} - {b} = {answer}.
    proof:
      unknowns: {x: real, g: real, d: real}
      given:
        - g = x + b
        - d = b + c
        - sommet = g + d
      find: x

  - number: 117
    level: 1
    title: Le mur de la momie
    picture: 🐫
    strand: arithmetic
    family: number-pyramid
    ages: [8, 9]
    difficulty: 2
    topics: [addition]
    let: {a: 3, b: 4, c: 2, d: 7, ab: a + b, bc: b + c, cd: c + d, abc: ab + bc, bcd: bc + cd, sommet: abc + bcd}
    vary: {a: 1..6, b: 2..5, c: 1..5, d: 2..9}
    text: >
      Chaque brique est la somme des deux briques juste en dessous. Quel nombre va en bas, à droite ?
    figure:
      kind: pyramid
      rows: |
        {sommet}
        {abc} .
        {ab} . .
        {a} . . ?
    answer: 7
    reward: {intelligence: 1, agility: 1}
    hint: Descends étage par étage, avec des soustractions.
    explanation: >
      Sous le sommet, il y a {abc} et {bcd}. L'étage suivant porte {ab}, {bc} et {cd}.
      Tout en bas, on trouve {a}, {b}, {c} et enfin {answer}.
    proof:
      unknowns: {p: real, q: real, r: real, x: real, y: real, z: real}
      given:
        - sommet = abc + p
        - abc = ab + q and p = q + r
        - ab = a + x and q = x + y and r = y + z
      find: z

  - number: 139
    level: 1
    title: La pierre du pharaon
    picture: 🏺
    strand: arithmetic
    family: number-pyramid
    ages: [9, 11]
    difficulty: 3
    topics: [addition]
    let: {a: 4, b: 6, c: 7, sommet: a + 2 * b + c, reste: 2 * b, gauche: a + b, droite: b + c}
    vary: {a: 2..9, b: 3..11, c: 2..9}
    keep: ["distinct(a, b, c)"]
    text: >
      Chaque pierre est la somme des deux pierres juste en dessous. Quel nombre va en bas, au milieu ?
    figure:
      kind: pyramid
      rows: |
        {sommet}
        . .
        {a} ? {c}
    answer: 6
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Essaie un nombre. Si tu lui ajoutes un, de combien le sommet augmente-t-il ?
    explanation: >
      Le nombre caché sert à gauche et à droite : il compte deux fois dans le sommet.
      Son double est {sommet} - {a} - {c} = {reste}, donc il vaut {answer}. On a bien {gauche} + {droite} = {sommet}.
    proof:
      unknowns: {x: real, g: real, d: real}
      given:
        - g = a + x
        - d = x + c
        - sommet = g + d
      find: x
