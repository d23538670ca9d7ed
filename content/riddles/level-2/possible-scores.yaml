# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2338
    level: 2
    title: Le score de la statue
    picture: 🗿
    strand: arithmetic
    family: possible-scores
    ages: [12, 14]
    difficulty: 3
    topics: [negatives, multiples]
    let:
      n: 21
      g: 3
      p: 2
      j: 6
      saut: g + p
      pire: -p * n
      bon: pire + saut * j
      a: bon + 1
      b: bon - 3
      c: bon + 7
      d: bon - 6
    vary: {n: 17..29, j: 3..9}
    keep:
      - n mod 5 != 0 and c < 0
    text: >
      La statue pose {n} questions, et il faut répondre à toutes. Une bonne réponse rapporte {g} points ; une mauvaise en
      fait perdre {p}.

      Un seul de ces scores est possible. Lequel ?
    kind: choice
    choices: ["{d}", "{b}", "{a}", "{bon}", "{c}"]
    answer: D
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Pars du pire score. De combien monte-t-il quand une mauvaise réponse devient bonne ?
    explanation: >
      Avec tout faux, le score est {pire}. Chaque réponse qui devient bonne le fait monter de {saut}. En montant de {saut}
      en {saut}, on ne rencontre que {bon}, avec {j} bonnes réponses.
    proof:
      unknowns: {bonnes: 0..n}
      given:
        - choice = g * bonnes - p * (n - bonnes)
      find: choice

  - number: 2432
    level: 2
    title: Le hibou se ravise
    picture: 🦉
    strand: arithmetic
    family: possible-scores
    ages: [12, 13]
    difficulty: 1
    topics: [negatives]
    let: {g: 4, p: 3, k: 2, justes: 3, score: g * justes - p * (10 - justes), saut: g + p, gain: k * saut}
    vary: {g: 3..5, p: 2..4, k: 2..3, justes: 1..4}
    keep:
      - score < -2 and g != p
      - answer != 0
    text: >
      Au jeu du hibou, une bonne réponse rapporte {g} points et une mauvaise en fait perdre {p}. Maya a {score} points.
      Mais le hibou s'est trompé : {k} réponses comptées mauvaises étaient bonnes !

      Quel est le vrai score de Maya ?
    answer: 5
    unit: point|points
    reward: {strength: 1}
    hint: >
      Pour chaque réponse mal corrigée, le hibou doit réparer deux choses.
    explanation: >
      Pour chaque réponse, le hibou rend les {p} points retirés et donne les {g} points gagnés, soit {saut} points. Le
      score monte de {gain} : il passe de {score} à {answer}.
    proof:
      unknowns: {bonnes: real, mauvaises: real}
      given:
        - g * bonnes - p * mauvaises = score
      find: g * (bonnes + k) - p * (mauvaises - k)
